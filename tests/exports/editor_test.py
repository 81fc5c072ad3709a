"""The editor's page in a real Chromium, by mouse, keys and fingers; and links."""

import base64
import contextlib
import json
import tempfile
import time
import unittest
import zlib
from pathlib import Path

from browser import DESKTOP, UPRIGHT_PHONE, Browser, Page, Site
from exporting import LEDGE, ROOT, export_page, run

WIDE = {**DESKTOP, "width": 1200, "height": 600}
PHONE = {**UPRIGHT_PHONE, "deviceScaleFactor": 1}
HOSTILE = """</title><img src=x onerror="hacked=1">"""
TILES = ["." * 12] * 11 + [".P...F......", "#" * 12]
TEXT = "document.getElementById('text').value"


def link_of(level):
    text = level if isinstance(level, bytes) else json.dumps(level).encode()
    return "#level=1." + base64.urlsafe_b64encode(zlib.compress(text)).decode().rstrip("=")


def moved(place, across=0, down=0):
    return {"x": place["x"] + across, "y": place["y"] + down}


class Editor(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        export_page(ROOT / "levels" / "campaign", cls.folder / "site" / "game")
        cls.site = Site(cls.folder / "site")
        cls.addClassCleanup(cls.site.close)
        cls.address = f"{cls.site.url}/game/editor/"
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)
        cls.shared = None

    def new_level(self):
        """Loading a page is what takes the time, so tests that can share one do."""
        if not Editor.shared:
            Editor.shared = Page(self.browser, WIDE)
            self.go(Editor.shared, self.address)
        Editor.shared.value("document.getElementById('new-level').click(), document.activeElement.blur()")
        Editor.shared.frames(2)
        return Editor.shared

    def open(self, url=None, device=WIDE, state="editing", script=""):
        page = Page(self.browser, device, script)
        self.addCleanup(page.close)
        self.go(page, url or self.address, state)
        return page

    def go(self, page, url, state="editing"):
        page.visit(url)
        page.wait_for_state(state, "failed")
        self.assertEqual(page.value("document.body.dataset.state"), state, page.console())

    def leave_by(self, page, name):
        """The document may go while the click still waits for its frames."""
        with contextlib.suppress(RuntimeError):
            page.click(name)

    def words(self, page, name):
        return page.value(f"document.getElementById('{name}').innerText")

    def text(self, page):
        """The level as the pane has it, which on a phone is opened for a moment."""
        hidden = page.box("text")["width"] == 0
        toggle = "document.getElementById('json').click()" if hidden else "0"
        page.value(toggle)
        page.frames(2)
        text = page.value(TEXT)
        page.value(toggle)
        return text

    def tiles(self, page):
        return json.loads(self.text(page))["tiles"]

    def ground(self, page):
        return "".join(self.tiles(page)).count("#")

    def write(self, page, old, new):
        """Selects some of the pane's text, and types over it."""
        start = self.text(page).index(old)
        area = "document.getElementById('text')"
        page.value(f"{area}.focus(), {area}.setSelectionRange({start}, {start + len(old)})")
        page.call("Input.insertText", text=new)
        page.frames(2)

    def wait_until_kept(self, page):
        page.wait("document.getElementById('kept').textContent == 'Saved in this browser'")

    def choose_files(self, page, *paths):
        field = page.call("Runtime.evaluate", expression="document.getElementById('file-input')")["result"]
        page.call("DOM.setFileInputFiles", files=[str(path) for path in paths], objectId=field["objectId"])
        page.wait(lambda: self.words(page, "file-name") == paths[0].name)

    def download(self, page):
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        self.browser.call(
            "Browser.setDownloadBehavior",
            behavior="allow",
            downloadPath=str(folder),
            browserContextId=page.context,
        )
        page.click("download")
        return page.wait(lambda: next(folder.glob("*.json"), None))

    def test_a_level_is_drawn_played_kept_and_shared(self):
        self.site.requests.clear()
        page = self.open(f"{self.site.url}/game/", state="title")
        self.assertEqual([path for path in self.site.requests if "editor" in path], [])
        page.press("ArrowUp", "ArrowUp", "ArrowUp")
        page.key("Enter", True)
        page.wait_for_state("editing")
        page.key("Enter", False)

        blank, middle = self.text(page), page.place("screen", 0.6, 0.4)
        before = self.ground(page)
        page.drag(middle, moved(middle, 50), moved(middle, 100))
        drawn = self.ground(page)
        self.assertGreater(drawn, before + 2)
        page.drag(middle, button="right")
        self.assertEqual(self.ground(page), drawn - 1)
        page.shortcut("z")
        page.shortcut("z")
        self.assertEqual(self.text(page), blank)
        page.shortcut("z", shift=True)
        self.assertEqual(self.ground(page), drawn)
        page.shortcut("y")
        self.assertEqual(self.ground(page), drawn - 1)

        # A goal near the start, so that the test is short.
        self.write(page, "F", ".")
        self.write(page, "P...", "P..F")
        page.press("Escape", "Enter")
        page.wait_for_state("level")
        page.key("ArrowRight", True)
        page.wait_for_state("editing")
        page.key("ArrowRight", False)

        self.write(page, '"Level"', json.dumps(HOSTILE))
        text = self.text(page)
        page.click("share")
        link = page.value("document.getElementById('link').value")
        self.assertTrue(link.startswith(self.address + "index.html#level=1."), link)
        self.assertEqual(run(LEDGE, "link", link), text)
        page.press("Escape")

        self.write(page, json.dumps(HOSTILE), '"Mine"')
        page.shortcut("s")
        self.wait_until_kept(page)
        self.go(page, link.replace("editor/", ""), "level")
        self.assertEqual(page.value("document.title"), HOSTILE)
        page.key("ArrowRight", True)
        page.wait_for_state("menu")
        page.key("ArrowRight", False)
        self.leave_by(page, "edit-copy")
        page.wait_for_state("editing")
        self.assertEqual((self.text(page), page.value("location.href")), (text, link.split("#")[0]))
        page.shortcut("o")
        names = page.value("[...document.querySelectorAll('#level-list span')].map(name => name.textContent)")
        self.assertEqual((names, page.value("document.images.length")), ([HOSTILE, "Mine"], 0))
        self.assertEqual(page.console(), [])

    def test_bad_links_are_explained(self):
        link = link_of({"tiles": TILES})
        page = self.new_level()
        picture = "sprites/cast.png"
        for fragment, words in (
            (link[:-8], "cut off"),
            (link[:-4] + link[-4:].swapcase()[::-1], "damaged"),
            (link_of(b" " * (5 << 20)), "too large"),
            ("#level=1." + "A" * 300_000, "too large"),
            (link_of({"tiles": TILES, "include": ["../library.json"]}), "cannot include files"),
            (link_of({"tiles": TILES, "tilesets": [{"image": f"../{picture}"}]}), "cannot have tilesets"),
            (link_of({"tiles": TILES, "blocks": {"a": {"sprite": f"../{picture}"}}}), "cast.png"),
            (link_of({"tiles": TILES, "blocks": {"a": {"sprite": f"/assets/{picture}"}}}), "cast.png"),
            (link_of({"map": "../starter_level.json"}), "map"),
            (link_of({"tiles": TILES, HOSTILE: 1}), "<img src=x"),
        ):
            page.value(f"document.getElementById('link-input').value = '{fragment}'")
            page.value("document.getElementById('link-form').requestSubmit()")
            self.assertIn(words, self.words(page, "library-problem"))
            self.assertEqual(page.value("document.images.length"), 0)

        self.go(page, self.address + fragment, "failed")
        self.assertIn(words, self.words(page, "message"))
        self.assertEqual(page.value("document.images.length"), 0)
        self.leave_by(page, "retry")
        page.wait_for_state("editing")

    def test_the_text_shows_its_errors_and_is_kept_with_them(self):
        page = self.new_level()
        for button, name in (("add-block", "my_block"), ("add-enemy", "my_enemy")):
            page.click(button)
            page.drag(page.place("screen", 0.5 if name == "my_block" else 0.7, 0.4))
            self.assertIn(name, json.loads(self.text(page))["legend"].values())
        self.assertEqual(self.words(page, "messages"), "")

        self.write(page, '"health": 2', '"helth": 2')
        line = self.text(page).split('"helth"')[0].count("\n") + 1
        self.assertRegex(self.words(page, "messages"), f'^Line {line}.*did you mean "health"')
        page.click("messages")
        self.assertEqual(
            page.value("document.activeElement.selectionStart"), self.text(page).index('"helth"')
        )
        page.click("share")
        self.assertIn(f"Line {line}", self.words(page, "share-problem"))
        page.press("Escape")

        self.write(page, '"tiles": [', '"tiles": {{')
        broken = self.text(page)
        self.wait_until_kept(page)
        self.go(page, self.address)
        self.assertEqual(self.text(page), broken)
        self.write(page, '"tiles": {{', '"tiles": [')
        self.write(page, '"helth"', '"health"')
        self.assertEqual(self.words(page, "messages"), "")
        self.write(page, "Level", "a\0b")
        self.assertEqual(json.loads(self.text(page))["name"], "a\ufffdb")

    def test_a_file_comes_back_as_it_was_but_for_the_edits(self):
        rows = ",\r\n\t".join(json.dumps(row) for row in TILES)
        text = f'\ufeff// Höhle\r\n{{"include": "parts/own.json", "time": 50,\n"tiles": [{rows}],}}'
        level, own = self.folder / "cave.json", self.folder / "own.json"
        level.write_bytes(text.encode("utf-16-le"))
        own.write_text('{"legend": {"i": "ice"}}')
        page = self.new_level()
        self.choose_files(page, level, own)
        self.assertEqual(self.words(page, "messages"), "")
        self.assertEqual(self.download(page).read_bytes(), level.read_bytes())

        self.write(page, "50,", "60,\n")
        page.drag(page.place("screen", 0.6, 0.4))
        found = self.download(page)
        edited = text.replace("50,", "60,\r\n")
        changes = [
            pair
            for pair in zip(edited, found.read_bytes().decode("utf-16-le"), strict=True)
            if len(set(pair)) > 1
        ]
        self.assertEqual((found.name, changes), ("cave.json", [(".", "#")]))

    def test_a_level_finds_its_pictures_in_other_folders_and_formats(self):
        images = {"../art/red.gif": "#ff0000", "blue.jpg": "#0000ff"}
        paths = [self.folder / Path(image).name for image in images]
        for path, colour in zip(paths, images.values()):
            run("convert", "-size", "16x16", f"xc:{colour}", path)
        level = self.folder / "art.json"
        tilesets = [{"image": image, "first": first} for first, image in enumerate(images, 1)]
        level.write_text(json.dumps({"tilesets": tilesets, "layers": [{"grid": ["1 2"]}], "tiles": TILES}))
        page = self.new_level()
        self.choose_files(page, level, *paths)
        self.assertEqual(self.words(page, "messages"), "")
        page.wait(
            """{
                const screen = document.getElementById("screen");
                const {data} = screen.getContext("2d").getImageData(0, 0, screen.width, screen.height);
                const pixels = new Uint32Array(data.buffer).map(pixel => pixel & 0xf0f0f0);
                pixels.includes(0x0000f0) && pixels.includes(0xf00000)
            }"""
        )

    def test_rows_go_by_the_clipboard(self):
        page = self.new_level()
        self.browser.call(
            "Browser.grantPermissions",
            permissions=["clipboardReadWrite", "clipboardSanitizedWrite"],
            browserContextId=page.context,
        )
        page.call("Emulation.setFocusEmulationEnabled", enabled=True)
        page.value("navigator.clipboard.writeText('oBo\\n')")
        page.shortcut("v")
        page.drag(page.place("screen", 0.6, 0.4))
        self.assertIn("oBo", self.text(page))
        page.shortcut("a")
        page.shortcut("c")
        page.wait(lambda: page.value("navigator.clipboard.readText()").split() == self.tiles(page))

    def test_a_browser_that_refuses_storage_says_so(self):
        refuse = """Object.defineProperty(window, "indexedDB", {get() { throw new Error("no") }})"""
        page = self.open(script=refuse)
        page.drag(page.place("screen", 0.6, 0.4))
        page.wait(lambda: self.words(page, "kept") == "Not saved")
        self.assertEqual(self.download(page).read_text(), self.text(page))

    def test_fingers_paint_erase_pan_pinch_type_and_play(self):
        page = self.open(device=PHONE)
        blank, middle = self.tiles(page), page.place("screen", 0.3, 0.5)
        top = page.box("screen")["y"]

        def stroke():
            """Returns the columns that it has painted, and takes it back."""
            page.touch(1, middle)
            page.touch(1, moved(middle, 96))
            page.lift(1)
            rows = [row for row, old in zip(self.tiles(page), blank) if row != old]
            page.shortcut("z")
            return [column for column, cell in enumerate("".join(rows)) if cell == "#"]

        def two_fingers(first, second):
            # However slow the machine, the second lands while the first has only just begun.
            now = time.time()
            page.touch(1, middle, timestamp=now)
            page.touch(2, moved(middle, 160), timestamp=now + 0.2)
            page.fingers[2] |= moved(middle, 160 + second)
            page.touch(1, moved(middle, first))
            page.lift(1)
            page.lift(2)
            self.assertEqual(self.tiles(page), blank)

        near = stroke()
        self.assertEqual(len(near), 4)
        two_fingers(-96, -96)
        self.assertEqual(stroke(), [column + 3 for column in near])
        two_fingers(40, -40)
        self.assertEqual(len(stroke()), 7)

        page.tap(middle)
        self.assertNotEqual(self.tiles(page), blank)
        page.tap({"x": 282, "y": top + 66})  # the eraser
        page.tap(middle)
        self.assertEqual(self.tiles(page), blank)

        page.tap({"x": 30, "y": top + 66})  # the palette
        page.tap({"x": 100, "y": top + 393})  # its search
        page.wait("document.activeElement.id == 'typing'")
        page.call("Input.imeSetComposition", text="cion", selectionStart=4, selectionEnd=4)
        page.call("Input.insertText", text="coin")
        page.frames(2)
        page.press("Enter")
        page.wait("document.activeElement.id != 'typing'")
        page.tap(moved(middle, 0, -120))
        self.assertIn("o", "".join(self.tiles(page)))

        page.tap({"x": 364, "y": top + 24})
        page.wait_for_state("level")
        page.touch(1, page.place("pad", 0.85))
        self.assertEqual(page.value("document.querySelector('.held').id"), "right")
        page.lift(1)
        page.tap({"x": 364, "y": 24})
        page.wait_for_state("editing")
        self.assertEqual(page.console(), [])

    def test_other_games_have_it_only_if_asked(self):
        level, runtime = ROOT / "levels" / "examples" / "walkers.json", LEDGE.parents[1] / "runtimes" / "web"
        for options in (["--editor"], []):
            run(LEDGE, "export", level, "--web", self.folder / "other", "--runtime", runtime, *options)
            self.assertEqual((self.folder / "other" / "editor" / "game.data").exists(), bool(options))
