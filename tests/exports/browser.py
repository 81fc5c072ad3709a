"""A real Chromium, driven through its debugging pipe, and a plain file server on localhost for it to visit."""

import base64
import fcntl
import json
import os
import select
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATIENCE = 120  # seconds, for a loaded machine
DESKTOP = {"width": 960, "height": 540, "deviceScaleFactor": 1, "mobile": False}
PHONE = {"width": 844, "height": 390, "deviceScaleFactor": 2, "mobile": True}
UPRIGHT_PHONE = {**PHONE, "width": 390, "height": 844}
KEY_CODES = {"Enter": 13, "Escape": 27, "Space": 32, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}
CONTROL, SHIFT = 2, 8
MOUSE_BUTTONS = {"left": 1, "right": 2, "middle": 4}


class Site:
    """Serves a folder with no special headers. A path that ends as one of `held` waits until it is taken out."""

    def __init__(self, folder):
        self.requests, self.held = [], set()
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                path = self.path.split("?")[0]
                site.requests.append(path)
                while path.endswith(tuple(site.held)):
                    time.sleep(0.01)
                try:
                    super().do_GET()
                except ConnectionError:
                    pass

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def close(self):
        self.held.clear()
        self.server.shutdown()
        self.server.server_close()


class Browser:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        (commands, self.commands), (self.answers, answers) = os.pipe(), os.pipe()

        def connect():
            ends = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in (commands, answers)]
            os.dup2(ends[0], 3)
            os.dup2(ends[1], 4)

        self.process = subprocess.Popen(
            [
                "chromium",
                "--headless",
                "--remote-debugging-pipe",
                f"--user-data-dir={self.profile.name}",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--mute-audio",
                "--no-first-run",
                "--no-proxy-server",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--autoplay-policy=document-user-activation-required",
                *(["--no-sandbox"] if os.geteuid() == 0 else []),
            ],
            preexec_fn=connect,
            close_fds=False,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        os.close(commands)
        os.close(answers)
        self.unread, self.count, self.events = b"", 0, []

    def receive(self):
        while b"\0" not in self.unread:
            ready = select.select([self.answers], [], [], PATIENCE)[0]
            more = os.read(self.answers, 1 << 20) if ready else b""
            assert more, "Chromium does not answer"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, session=None, **parameters):
        self.count += 1
        message = {"id": self.count, "method": method, "params": parameters}
        os.write(
            self.commands, json.dumps(message | ({"sessionId": session} if session else {})).encode() + b"\0"
        )
        while (answer := self.receive()).get("id") != self.count:
            self.events.append(answer)
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def close(self):
        # It ends when its pipe does.
        os.close(self.commands)
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            os.close(self.answers)
            self.profile.cleanup()


class Page:
    """A tab with storage of its own. `script` runs in each document before the page's own."""

    def __init__(self, browser, device=DESKTOP, script=""):
        self.browser = browser
        self.context = browser.call("Target.createBrowserContext")["browserContextId"]
        self.target = self.open_tab()
        self.session = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.resize(device)
        if device["mobile"]:
            self.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.fingers = {}

    def open_tab(self):
        return self.browser.call("Target.createTarget", url="about:blank", browserContextId=self.context)[
            "targetId"
        ]

    def close(self):
        self.browser.call("Target.disposeBrowserContext", browserContextId=self.context)
        self.browser.events = [
            event for event in self.browser.events if event.get("sessionId") != self.session
        ]

    def call(self, method, **parameters):
        return self.browser.call(method, self.session, **parameters)

    def events(self, method):
        mine = (event for event in self.browser.events if event.get("sessionId") == self.session)
        return [event["params"] for event in mine if event.get("method") == method]

    def console(self):
        calls = self.events("Runtime.consoleAPICalled")
        lines = [str(word.get("value", word.get("description"))) for call in calls for word in call["args"]]
        return lines + [str(event["exceptionDetails"]) for event in self.events("Runtime.exceptionThrown")]

    def resize(self, device):
        self.call("Emulation.setDeviceMetricsOverride", **device)

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression}: {answer['result']}")
        return answer["result"].get("value")

    def wait(self, condition, meanwhile=lambda: time.sleep(0.02)):
        deadline, cause = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if result := condition() if callable(condition) else self.value(condition):
                    return result
            except RuntimeError as error:  # The document may be on its way.
                cause = error
            meanwhile()
        print(*self.console(), sep="\n", file=sys.stderr)
        raise AssertionError(f"never came true: {condition}") from cause

    def wait_for_state(self, *states, **settings):
        self.wait(f"{list(states)}.includes(document.body.dataset.state)", **settings)

    def frames(self, count):
        self.value(
            f"(async () => {{ for (let n = 0; n < {count}; n++) await new Promise(requestAnimationFrame) }})()"
        )

    def visit(self, url):
        self.value("window.stale = true")
        self.call("Page.navigate", url=url)
        self.wait("!window.stale && document.readyState != 'loading'")

    def key(self, code, down):
        key = " " if code == "Space" else code[3:].lower() if code.startswith("Key") else code
        kind = "keyDown" if down else "keyUp"
        self.call(
            "Input.dispatchKeyEvent",
            type=kind,
            code=code,
            key=key,
            windowsVirtualKeyCode=KEY_CODES.get(code, 0),
        )

    def press(self, *codes):
        for code in codes:
            self.key(code, True)
            self.key(code, False)
            self.frames(3)

    def shortcut(self, letter, shift=False):
        """Ctrl and a letter, with the browser's own paste."""
        key = {"code": f"Key{letter.upper()}", "key": letter, "modifiers": CONTROL | (SHIFT if shift else 0)}
        self.call("Input.dispatchKeyEvent", type="keyDown", commands=["paste"] * (letter == "v"), **key)
        self.call("Input.dispatchKeyEvent", type="keyUp", **key)
        self.frames(3)

    def drag(self, start, *places, button="left"):
        """With no further places, it is a click."""
        held = {"button": button, "buttons": MOUSE_BUTTONS[button]}
        self.call("Input.dispatchMouseEvent", type="mouseMoved", **start)
        self.call("Input.dispatchMouseEvent", type="mousePressed", clickCount=1, **held, **start)
        for place in places:
            self.call("Input.dispatchMouseEvent", type="mouseMoved", **held, **place)
        end = (start, *places)[-1]
        self.call("Input.dispatchMouseEvent", type="mouseReleased", clickCount=1, button=button, **end)
        self.frames(3)

    def click(self, name):
        self.drag(self.place(name))

    def box(self, name):
        return self.value(f"document.getElementById('{name}').getBoundingClientRect().toJSON()")

    def place(self, name, across=0.5, down=0.5):
        box = self.box(name)
        return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] * down}

    def touch(self, finger, place, **event):
        """Puts a finger down, or slides it."""
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = {"id": finger, **place}
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=list(self.fingers.values()), **event)
        self.frames(2)

    def lift(self, finger):
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[self.fingers.pop(finger)])
        self.frames(2)

    def tap(self, place):
        self.touch(9, place)
        self.lift(9)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
