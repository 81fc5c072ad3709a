"""Exported pages in a real Chromium."""

import json
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from browser import DESKTOP, PHONE, UPRIGHT_PHONE, Browser, Page, Site
from exporting import ROOT, export_page

sys.path.append(str(ROOT / "tests" / "end_to_end"))
from harness import png_of

STRIPES = b"\xff\0\0\0\0\xff"  # a red pixel and a blue one
HOSTILE = """</title><img src=x onerror="hacked=1">'{{size}}&amp;"""
# Only a player who runs into the wall and jumps can win.
LEVEL = {"format": 1, "tiles": ["..........", "..........", "..........", ".P..#...F.", "##########"]}
LEVEL["tiles"] = [row + "#" for row in LEVEL["tiles"]]
LEVER = {
    **LEVEL,
    "legend": {"#": "lever"},
    "blocks": {
        "lever": {
            "extends": "ground",
            "rules": [{"on": "stand", "if": {"pressed": "action"}, "do": [{"win": True}]}],
        }
    },
}
# The gate is open only while someone stands on the plate, so it takes two.
GATE = {
    "format": 1,
    "tiles": ["###############", "..........G....", ".....P....G..F.", "_##############"],
    "legend": {"_": "plate", "G": "plate_gate"},
}

STORED = """(async () => {
    const all = {};
    const outcome = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
    for (const {name} of await indexedDB.databases()) {
        const store = (await outcome(indexedDB.open(name))).transaction("files").objectStore("files");
        const [paths, files] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
        paths.forEach((path, index) => all[path.split("/").pop()] = new TextDecoder().decode(files[index]));
    }
    return all;
})()"""

# Lets a test look into the files of the program itself.
WATCH_PROGRAM = """addEventListener("DOMContentLoaded", () => {
    const create = createProgram;
    createProgram = async settings => window.program = await create(settings);
})"""
SAVES_IN_MEMORY = """program.FS.analyzePath("/user/saves").exists ? program.FS.readdir("/user/saves").slice(2)
    .map(name => program.FS.readFile(`/user/saves/${name}/save.json`, {encoding: "utf8"})).join() : "" """

LISTEN = """{
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function(...settings) {
        const node = create.apply(this, settings);
        window.sound = this;
        window.ear = this.createAnalyser();
        node.connect(ear);
        return node;
    };
    window.isLoud = () => {
        const samples = new Float32Array(2048);
        ear.getFloatTimeDomainData(samples);
        return samples.some(sample => Math.abs(sample) > 0.01);
    };
}"""

PAD = """{
    const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
    const pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons};
    navigator.getGamepads = () => [pad];
    window.hold = (index, pressed) => void (buttons[index] = {pressed, value: Number(pressed)}, pad.timestamp++);
}"""


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.served = cls.folder / "site"
        cls.export("first", "First", "games/a b/first")
        cls.site = Site(cls.served)
        cls.addClassCleanup(cls.site.close)
        cls.first = f"{cls.site.url}/games/a%20b/first/"
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    @classmethod
    def export(cls, folder, name, place, levels=(LEVEL, LEVEL)):
        game = cls.folder / folder
        game.mkdir(exist_ok=True)
        (game / "pack.json").write_text(
            json.dumps({"format": 1, "name": name, "levels": ["1.json", "2.json"]})
        )
        for number, level in enumerate(levels, 1):
            (game / f"{number}.json").write_text(json.dumps({**level, "name": f"Level {number}"}))
        export_page(game, cls.served / place)

    def open(self, url=None, device=DESKTOP, script="", state="title"):
        page = Page(self.browser, device, WATCH_PROGRAM + ";" + script)
        self.addCleanup(page.close)
        page.visit(url or self.first)
        page.wait_for_state(state, "failed")
        self.assertEqual(page.value("document.body.dataset.state"), state, page.console())
        return page

    def begin(self, page):
        page.press("Enter")
        page.wait_for_state("level")

    def win_by_keys(self, page):
        self.begin(page)
        page.key("ArrowRight", True)
        page.wait_for_state("menu", meanwhile=lambda: self.jump(page))
        page.key("ArrowRight", False)

    def jump(self, page):
        page.key("Space", True)
        page.frames(12)
        page.key("Space", False)
        page.frames(2)

    def cleared(self, page):
        """The levels that the program's save has as won."""
        text = page.value(SAVES_IN_MEMORY)
        return [
            name
            for name, record in json.loads(text or "{}").get("levels", {}).items()
            if record.get("cleared")
        ]

    def held(self, page):
        return sorted(page.value("[...document.querySelectorAll('.held')].map(element => element.id)"))

    def shows(self, page, name):
        return page.box(name)["width"] > 0

    def test_a_win_by_keys_is_kept_for_this_game_alone(self):
        page = self.open()
        self.assertEqual(self.cleared(page), [])
        self.win_by_keys(page)
        won = self.cleared(page)
        self.assertEqual(len(won), 1)
        page.wait(lambda: "cleared" in page.value(STORED).get("save.json", ""))

        self.export("second", "Second", "second")
        castle, sky = ({**LEVEL, "theme": theme} for theme in ("castle", "sky"))
        self.export("first", "First", "moved", (castle, LEVEL))
        self.export("namesake", "First", "namesake", (sky, sky))
        for url, expected in (
            (self.first, won),
            (f"{self.site.url}/second/", []),
            (f"{self.site.url}/namesake/", []),
            (f"{self.site.url}/moved/", won),
        ):
            page.visit(url)
            page.wait_for_state("title")
            self.assertEqual(self.cleared(page), expected, url)

        self.export("first", "First", "moved", (sky, sky))
        page.visit(f"{self.site.url}/moved/index.html")
        page.wait_for_state("title")
        self.assertEqual(self.cleared(page), won)

        asked = [event["request"]["url"] for event in page.events("Network.requestWillBeSent")]
        self.assertIn(self.first, asked)
        self.assertEqual([url for url in asked if not url.startswith((self.site.url + "/", "data:"))], [])
        self.assertEqual(page.console(), [])

    def test_a_win_by_touch(self):
        page = self.open(device=PHONE)
        self.assertFalse(self.shows(page, "jump"))
        page.tap(page.place("screen", 0.5, 133 / 270))
        page.wait_for_state("level")
        self.assertFalse(self.shows(page, "action"))

        page.touch(1, page.place("pad", 0.15))
        page.touch(2, page.place("run"))
        self.assertEqual(self.held(page), ["left", "run"])
        page.touch(1, page.place("pad", 0.85))
        page.touch(2, page.place("jump"))
        self.assertEqual(self.held(page), ["jump", "right", "run"])
        page.lift(2)
        self.assertEqual(self.held(page), ["right"])

        jump = page.place("jump")
        page.wait_for_state("menu", meanwhile=lambda: (page.touch(2, jump), page.frames(10), page.lift(2)))
        self.assertEqual(len(self.cleared(page)), 1)

    def test_the_action_button_shows_where_a_rule_asks_for_it_until_a_key_is_pressed(self):
        self.export("lever", "Lever", "lever", [LEVER] * 2)
        page = self.open(f"{self.site.url}/lever/", UPRIGHT_PHONE)
        page.tap(page.place("jump"))
        page.wait_for_state("level")
        for name in ("pad", "jump", "run", "action"):
            box = page.box(name)
            self.assertGreaterEqual(box["width"], 48, name)
            self.assertGreater(box["top"], page.box("screen")["bottom"], name)
        page.wait_for_state("menu", meanwhile=lambda: page.tap(page.place("action")))
        page.press("KeyQ")
        self.assertFalse(self.shows(page, "pad"))

    def test_a_gamepad_wins_and_hides_the_touch_controls(self):
        page = self.open(device=UPRIGHT_PHONE, script=PAD)
        self.assertTrue(self.shows(page, "pad"))

        def press_a():
            page.value("hold(0, true)")
            page.frames(12)
            page.value("hold(0, false)")
            page.frames(3)

        page.wait_for_state("level", meanwhile=press_a)
        self.assertFalse(self.shows(page, "pad"))
        page.value("hold(15, true)")
        page.wait(lambda: self.cleared(page), meanwhile=press_a)

    def test_a_friend_joins_on_keys_or_a_pad_and_both_are_needed_to_win(self):
        self.export("gate", "Gate", "gate", [GATE] * 2)
        for on_pad in (False, True):
            page = self.open(f"{self.site.url}/gate/", script=PAD)
            page.press(*["ArrowDown"] * 3, "Enter")  # Players
            if on_pad:
                page.value("hold(15, true)")
                page.frames(3)
            else:
                page.press("Enter")
            page.press("Escape", *["ArrowUp"] * 3)
            self.begin(page)
            page.key("KeyA", True)
            page.key("ArrowRight", not on_pad)
            page.wait(lambda: self.cleared(page))

    def test_play_goes_on_where_storage_is_refused(self):
        refuse = """for (const storage of ["indexedDB", "localStorage"])
            Object.defineProperty(window, storage, {get() { throw new DOMException("no", "SecurityError") }})"""
        page = self.open(script=refuse)
        self.assertIn(
            "does not let the game save", page.value("document.getElementById('notice').textContent")
        )
        self.win_by_keys(page)
        self.assertEqual(len(self.cleared(page)), 1)

    def test_the_name_stays_text(self):
        self.export("hostile", HOSTILE, "hostile")
        page = self.open(f"{self.site.url}/hostile/")
        found = page.value(
            "[document.title, document.querySelector('h1').textContent, document.images.length]"
        )
        self.assertEqual(found, [HOSTILE, HOSTILE, 0])

    def test_the_picture_fills_the_window_on_whole_pixels(self):
        page = self.open()
        for width, height, density in ((1280, 720, 1), (701, 900, 1.5), (1000, 300, 3), (960, 540, 1)):
            page.resize({**DESKTOP, "width": width, "height": height, "deviceScaleFactor": density})
            fit = min(width, height * 16 / 9)
            page.wait(lambda: abs(page.box("screen")["width"] - fit) < 1)
            for side in ("left", "top", "width", "height"):
                pixels = page.box("screen")[side] * density
                self.assertAlmostEqual(pixels, round(pixels), delta=0.06)
            # The browser may smooth it down, and never up.
            canvas = "document.getElementById('screen')"
            self.assertTrue(
                page.value(
                    f"{canvas}.style.imageRendering == 'pixelated' || {canvas}.width >= {fit * density}"
                )
            )

    def test_sharp_art_is_painted_as_finely_as_the_screen_shows(self):
        (self.folder / "sharp").mkdir()
        (self.folder / "sharp" / "stripes.png").write_bytes(png_of((64, 64), (b"\0" + STRIPES * 32) * 64))
        blocks = {"fine": {"extends": "ground", "sprite": "stripes.png"}}
        self.export("sharp", "Sharp", "sharp", [{**LEVEL, "legend": {"#": "fine"}, "blocks": blocks}] * 2)
        page = self.open(f"{self.site.url}/sharp/", {**DESKTOP, "deviceScaleFactor": 2})
        self.begin(page)
        canvas = "document.getElementById('screen')"
        page.wait(
            f"new Uint32Array({canvas}.getContext('2d').getImageData(0, 0, 1920, 1080).data.buffer)"
            ".some((pixel, at, all) => pixel == 0xff0000ff && all[at + 1] == 0xffff0000 && all[at + 2] == pixel)"
        )

    def test_music_follows_the_title_and_starts_at_the_first_press(self):
        self.site.held.add(".ogg")
        self.addCleanup(self.site.held.clear)
        page = self.open(script=LISTEN)
        self.assertEqual(page.value("sound.state"), "suspended")
        page.press("KeyQ")
        page.wait("sound.state == 'running'")
        self.assertFalse(page.value("isLoud()"))
        self.site.held.clear()
        page.wait("isLoud()")

    def test_a_sound_arrives_as_it_was(self):
        found = self.open().value("[...program.FS.readFile('/assets/sounds/jump.wav')]")
        self.assertEqual(bytes(found), (ROOT / "assets" / "sounds" / "jump.wav").read_bytes())

    def test_a_hidden_tab_pauses(self):
        page = self.open(script=LISTEN)
        self.begin(page)
        other = page.open_tab()
        page.wait("document.hidden && sound.state == 'suspended'")
        self.browser.call("Target.closeTarget", targetId=other)
        page.call("Page.bringToFront")
        page.wait_for_state("menu")
        # The menu's last row leaves the level, where a window's would quit.
        page.press("ArrowUp", "Enter")
        page.wait_for_state("title", "failed", meanwhile=lambda: page.press("Escape"))
        self.assertEqual(page.value("document.body.dataset.state"), "title")

    def test_full_screen_is_a_setting_that_is_kept(self):
        page = self.open()
        page.press("F11")
        page.wait("!!document.fullscreenElement")
        page.wait(lambda: json.loads(page.value(STORED).get("settings.json", "{}")).get("full_screen"))
        page.visit(self.first)
        page.wait_for_state("title")
        page.press("KeyQ")
        page.wait("!!document.fullscreenElement")

    def test_keys_do_not_scroll_the_page_around_a_frame(self):
        frame = f'<iframe src="{self.first}" allow="gamepad \'none\'" width=640 height=360></iframe>'
        (self.served / "host.html").write_text(f'<!DOCTYPE html><body style="height: 5000px">{frame}')
        page = Page(self.browser)
        self.addCleanup(page.close)
        page.visit(f"{self.site.url}/host.html")
        page.wait("frames[0].document.body.dataset.state == 'title'")
        for kind in ("mousePressed", "mouseReleased"):
            page.call("Input.dispatchMouseEvent", type=kind, x=30, y=30, button="left", clickCount=1)
        page.press("ArrowDown", "ArrowUp", "Space")
        page.wait("frames[0].document.body.dataset.state == 'level'")
        self.assertEqual(page.value("scrollY"), 0)

    def test_loading_shows_its_progress(self):
        self.site.held.add("game.data")
        self.addCleanup(self.site.held.clear)
        page = self.open(state="loading")
        page.wait("document.querySelector('progress').position > 0")
        self.assertLess(page.value("document.querySelector('progress').position"), 1)
        self.site.held.clear()
        page.wait("document.querySelector('progress').position == 1")

    def test_what_goes_wrong_is_explained(self):
        whole = self.served / "games/a b/first"
        for name, spoil in (
            ("lost", Path.unlink),
            ("cut", lambda path: path.write_bytes(path.read_bytes()[:999])),
        ):
            shutil.copytree(whole, self.served / name)
            spoil(self.served / name / "game.data")
        for url, words in (
            ((whole / "index.html").as_uri(), "python3 -m http.server"),
            (f"{self.site.url}/lost/", "game.data could not be downloaded: the server answered 404"),
            (f"{self.site.url}/cut/", "game.data is damaged"),
        ):
            self.assertIn(words, self.open(url, state="failed").value("document.body.innerText"))
