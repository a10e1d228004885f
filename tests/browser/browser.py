"""Drives a headless Chromium through the DevTools protocol, on pages that are files."""

import base64
import json
import os
import select
import shutil
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

PATIENCE = 120
KEY_CODES = {
    "Tab": 9,
    "Enter": 13,
    "Escape": 27,
    "ArrowLeft": 37,
    "ArrowUp": 38,
    "ArrowRight": 39,
    "ArrowDown": 40,
}
FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--no-first-run",
    # Nothing may leave the machine.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",
)
# The second frame starts when the first has been drawn, and observers have seen it.
DRAWN = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))"


class BrowserError(Exception):
    pass


class Browser:
    """One tab. `problems` gathers console messages, exceptions and requests for other files."""

    def __init__(self, commands: int, replies: int) -> None:
        self.problems: list[str] = []
        self._commands = commands
        self._replies = replies
        self._unread = bytearray()
        self._last_id = 0
        self._session: dict[str, str] = {}
        self._address = ""
        self._is_loaded = False
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.send(f"{domain}.enable")

    def send(self, method: str, **params: object) -> Any:
        self._last_id += 1
        tab = {} if method.startswith("SystemInfo.") else self._session
        command = {"id": self._last_id, "method": method, "params": params, **tab}
        os.write(self._commands, json.dumps(command).encode() + b"\0")
        while (message := self._receive()).get("id") != self._last_id:
            pass
        if "error" in message:
            raise BrowserError(f"{method}: {message['error']}")
        return message["result"]

    def _receive(self) -> Any:
        while (end := self._unread.find(0)) < 0:
            is_ready = select.select([self._replies], [], [], PATIENCE)[0]
            if not is_ready or not (chunk := os.read(self._replies, 1 << 20)):
                raise BrowserError("Chromium does not answer")
            self._unread += chunk
        message = json.loads(self._unread[:end])
        del self._unread[: end + 1]
        match message.get("method"):
            case "Page.loadEventFired":
                self._is_loaded = True
            case "Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded":
                self.problems.append(json.dumps(message["params"]))
            case "Network.requestWillBeSent":
                if (address := message["params"]["request"]["url"]) != self._address:
                    self.problems.append(f"requested {address}")
        return message

    def resize(self, width: int, height: int, scale: float = 1) -> None:
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=scale,
            mobile=False,
        )

    def open(self, page: Path) -> None:
        self._address = page.resolve(strict=True).as_uri()
        self._is_loaded = False
        self.send("Page.navigate", url=self._address)
        while not self._is_loaded:
            self._receive()
        self.evaluate(DRAWN)

    def evaluate(self, expression: str) -> Any:
        reply = self.send(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            raise BrowserError(f"{expression}: {reply['result'].get('description')}")
        return reply["result"].get("value")

    def _use(self, target: str, body: str) -> Any:
        """Runs `body` with `element`: the first match of SELECTOR, or of SELECTOR@TEXT."""
        selector, _, text = target.partition("@")
        result = self.evaluate(f"""(() => {{
            const element = [...document.querySelectorAll({json.dumps(selector)})].find(
                (each) => each.checkVisibility() && each.textContent.startsWith({json.dumps(text)}));
            if (!element) throw new Error("nothing visible matches");
            {body}
        }})()""")
        self.evaluate(DRAWN)
        return result

    def scroll(self, target: str) -> None:
        self._use(target, "element.scrollIntoView();")

    def locate(self, target: str) -> dict[str, float]:
        """Just inside the element's start, which is not inside any that it holds."""
        self._use(target, "element.scrollIntoView({block: 'nearest'});")
        spot: dict[str, float] = self._use(
            target,
            """const box = element.getClientRects()[0];
            return {x: box.left + 1.5, y: box.top + box.height / 2};""",
        )
        return spot

    def point_at(self, spot: dict[str, float]) -> None:
        self.send("Input.dispatchMouseEvent", type="mouseMoved", **spot)
        self.evaluate(DRAWN)

    def hover(self, target: str) -> None:
        self.point_at(self.locate(target))

    def click(self, target: str) -> None:
        spot = self.locate(target)
        self.point_at(spot)
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **spot)
        self.evaluate(DRAWN)

    def focus(self, target: str) -> None:
        self._use(target, "element.focus();")

    def press(self, key: str) -> None:
        event = {"key": key, "windowsVirtualKeyCode": KEY_CODES[key]}
        text = "\r" if key == "Enter" else ""
        self.send("Input.dispatchKeyEvent", type="keyDown", text=text, **event)
        self.send("Input.dispatchKeyEvent", type="keyUp", **event)
        self.evaluate(DRAWN)

    def screenshot(self, file: str) -> None:
        """Of the window; a name that ends in .pdf gets the page as it is printed."""
        method = "Page.printToPDF" if file.endswith(".pdf") else "Page.captureScreenshot"
        Path(file).write_bytes(base64.b64decode(self.send(method)["data"]))


@contextmanager
def start_browser() -> Iterator[Browser]:
    program = shutil.which("chromium")
    if program is None:
        raise BrowserError("there is no program named chromium")
    their_commands, commands = os.pipe()
    replies, their_replies = os.pipe()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # Chromium refuses to start its sandbox as root.
        flags = [*FLAGS, f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)]
        actions: list[tuple[Any, ...]] = [
            (os.POSIX_SPAWN_DUP2, their_commands, 3),
            (os.POSIX_SPAWN_DUP2, their_replies, 4),
            (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
            (os.POSIX_SPAWN_DUP2, 1, 2),
        ]
        places = dict.fromkeys(("XDG_CONFIG_HOME", "TMPDIR"), profile)
        child = os.posix_spawn(
            program, [program, *flags], os.environ | places, file_actions=actions, setpgroup=0
        )
        os.close(their_commands)
        os.close(their_replies)
        try:
            yield Browser(commands, replies)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child, signal.SIGKILL)
            os.waitpid(child, 0)
            os.close(commands)
            os.close(replies)
