"""WebKit and Firefox from Debian's packages, on a virtual screen. Each is driven by its own protocol."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

from .desktop import Desktop, eventually
from .page import GOING, from_data_url

_MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
PROGRAMS = {
    "webkit": _MINI_BROWSER and shutil.which("WebKitWebDriver"),
    "firefox": shutil.which("firefox-esr"),
}

# It asks nothing of any other host: all but loopback goes to a proxy at a port of ours that takes no call.
_FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _connection(port):
    with suppress(OSError):
        return socket.create_connection(("127.0.0.1", port), 60)


class Engine:
    """`command(name, **details)` is the browser's. Keys and clicks are real ones, from xdotool."""

    def __init__(self, desktop, process, command):
        self.desktop, self.process, self._command = desktop, process, command

    def go(self, address):
        self._command("url", url=address)

    def enter_the_frame(self):
        eventually(lambda: self.value("document.querySelector('iframe') !== null"), "a frame")
        self._command("frame", id=0)

    def value(self, expression):
        """None while the page is not ready for it."""
        return self._command("execute/sync", script=f"try {{ return {expression} }} catch {{}}", args=[])

    def wait_for(self, expression, seconds=60):
        return eventually(lambda: self.value(expression), expression, seconds)

    def says(self, text):
        self.wait_for(f"document.querySelector('#log').textContent.includes({json.dumps(text)})")

    def keys(self, *names):
        self.desktop.xdotool("key", "--delay", "60", *names)

    def click_on_the_screen(self):
        """Which lies at the top left of the page, as long as the page starts at the window's."""
        self.desktop.window = self.desktop.xdotool("getactivewindow").strip()
        self.desktop.point_at(200, 300)
        self.desktop.xdotool("click", "1")
        self.wait_for("document.hasFocus() && document.activeElement.id === 'screen'")

    def show(self, query):
        self.value(f"({GOING})({json.dumps(query)})")

    def pixels(self):
        return from_data_url(self.value("document.querySelector('#screen').toDataURL()"))

    def megabytes(self):
        """The proportional set size of all its processes."""
        total = 0
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.getsid(int(folder.name)) == self.process.pid:
                    total += int((folder / "smaps_rollup").read_text().partition("Pss:")[2].split()[0] or 0)
        return total / 1000


def _webkit(start, home):
    port = _free_port()
    process = start(["WebKitWebDriver", f"--port={port}"])
    eventually(lambda: _connection(port), "the driver").close()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(path, details):
        with suppress(urllib.error.HTTPError):  # as while a page is being replaced
            address = f"http://127.0.0.1:{port}/session{path}"
            with opener.open(address, json.dumps(details).encode(), 60) as answer:
                return json.load(answer)["value"]

    browser = {"binary": str(_MINI_BROWSER), "args": ["--automation"]}
    wishes = {"pageLoadStrategy": "none", "webkitgtk:browserOptions": browser}
    session = ask("", {"capabilities": {"alwaysMatch": wishes}})["sessionId"]
    return process, lambda name, **details: ask(f"/{session}/{name}", details)


def _firefox(start, home):
    port, nowhere = _free_port(), _free_port()
    ports = {"marionette.port": port, "network.proxy.http_port": nowhere, "network.proxy.ssl_port": nowhere}
    lines = [f"user_pref({json.dumps(pair)[1:-1]});" for pair in (_FIREFOX_PREFERENCES | ports).items()]
    Path(home, "user.js").write_text("\n".join(lines))
    process = start(["firefox-esr", "--marionette", "--no-remote", "--profile", home])
    stream = eventually(lambda: _connection(port), "Marionette", 60).makefile("rwb")
    names = {"url": "Navigate", "frame": "SwitchToFrame", "execute/sync": "ExecuteScript"}

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def command(name, **details):
        message = json.dumps([0, 1, f"WebDriver:{names.get(name, name)}", details]).encode()
        stream.write(b"%d:%s" % (len(message), message))
        stream.flush()
        *_, result = receive()
        return (result or {}).get("value")

    receive()
    command("NewSession", pageLoadStrategy="none")
    return process, command


@contextmanager
def engine(name):
    desktop = Desktop("1280x900")
    started = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:

        def start(command):
            environment = desktop.environment | {
                "HOME": home,
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # without a graphics card, that takes over a core
                "NO_AT_BRIDGE": "1",
                "GSETTINGS_BACKEND": "memory",
            }
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            started.append(subprocess.Popen(command, env=environment, start_new_session=True, **quiet))
            return started[-1]

        try:
            start(["openbox"])
            yield Engine(desktop, *{"webkit": _webkit, "firefox": _firefox}[name](start, home))
        finally:
            for process in started:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
            desktop.close()
