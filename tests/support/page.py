"""A visitor of the page, in a real browser."""

import base64
import io
import json
from copy import copy
from pathlib import Path

from . import rgb
from .browser import first_frame
from .desktop import eventually

WITHOUT_JSPI = "delete WebAssembly.Suspending;"
WITHOUT_SERVICE = "delete Navigator.prototype.serviceWorker;"
LACKS = {
    "jspi": "",
    "request": WITHOUT_JSPI,
    "atomics": WITHOUT_JSPI + WITHOUT_SERVICE,
}  # for each way to pause
ISOLATING = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
GOING = "query => (history.pushState(null, '', query), dispatchEvent(new Event('popstate')))"
DROPPING = """([name, data]) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name, { type: name.endsWith(".svg") ? "image/svg+xml" : "" }));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def from_data_url(data):
    return rgb(io.BytesIO(base64.b64decode(data.partition(",")[2])))


class Visit:
    def __init__(self, browser, address, script="", **device):
        self.address = address
        self.context = browser.new_context(**{"viewport": {"width": 1200, "height": 800}} | device)
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.context.add_init_script(script)
        self.context.set_default_timeout(30_000)
        self.requests, self.dialogues = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self._open_a_tab()

    def another_tab(self):
        other = copy(self)
        other._open_a_tab()
        return other

    def _open_a_tab(self):
        self.page = self.context.new_page()
        self.page.on("dialog", lambda dialogue: self.dialogues.append(dialogue.type) or dialogue.accept())
        self._session = self.context.new_cdp_session(self.page)
        self._fingers = {}

    def open(self, query=""):
        self.page.goto(self.address + query)
        first_frame(self.page)

    def go(self, query):
        """To another address, without loading the page again."""
        self.page.evaluate(GOING, query)

    def says(self, text):
        self.page.wait_for_selector(
            f"#log p:has-text({json.dumps(text, ensure_ascii=False)})", state="attached"
        )

    def result(self, **wanted):
        """The next result line that has those values. It is then forgotten."""

        def latest():
            line = json.loads(self.page.get_attribute("#log", "data-result") or "{}")
            return wanted.items() <= line.items() and line

        line = eventually(latest, f"a result with {wanted}", 40)
        self.page.evaluate("delete document.querySelector('#log').dataset.result")
        return line

    def link(self):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.page.click("#link")
        return eventually(lambda: self.page.evaluate("navigator.clipboard.readText()"), "a link")

    def at(self, x, y):
        left, top, scale = self.page.locator("#screen").evaluate(
            """screen => {
                scrollTo(0, 0);
                const box = screen.getBoundingClientRect();
                return [box.x, box.y, box.width / screen.width];
            }"""
        )
        return left + (x + 0.5) * scale, top + (y + 0.5) * scale

    def click(self, x, y, **how):
        self.page.mouse.click(*self.at(x, y), **how)

    def keys(self, *keys):
        self.page.focus("#screen")
        for key in keys:
            self.page.keyboard.press(key)

    def touch(self, finger, point):
        """Put a finger down or move it, in the page's pixels. With no point it is lifted."""
        if point is None:
            x, y = self._fingers.pop(finger)
            kind, fingers = "touchEnd", {finger: (x, y)}
        else:
            kind = "touchMove" if finger in self._fingers else "touchStart"
            self._fingers[finger] = point
            fingers = self._fingers
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(self, *points):
        """One finger goes down on the first of those pixels of the screen, and moves through the others."""
        for point in [self.at(*each) for each in points]:
            self.touch(0, point)
        self.touch(0, None)

    def tap_keys(self, *labels):
        for label in labels:
            self.page.locator("#keypad").get_by_text(label, exact=True).tap()

    def is_in_view(self, *selectors, within=None):
        """Each is taken at its last match."""
        width, height = self.page.evaluate("[innerWidth, innerHeight]")
        room = (
            self.page.locator(within).bounding_box()
            if within
            else {"x": 0, "y": 0, "width": width, "height": height}
        )
        return all(
            room[start] - 1 <= box[start] and box[start] + box[length] <= room[start] + room[length] + 1
            for box in (self.page.locator(each).last.bounding_box() for each in selectors)
            for start, length in (("x", "width"), ("y", "height"))
        )

    def download(self, act):
        with self.page.expect_download() as download:
            act()
        return download.value

    def screenshot(self):
        """As the page's button saves it."""
        return rgb(self.download(lambda: self.page.click("#screenshot")).path())

    def pixels(self):
        """As the canvas has them."""
        return from_data_url(self.page.locator("#screen").evaluate("screen => screen.toDataURL()"))

    def drop(self, path):
        self.page.evaluate(DROPPING, [Path(path).name, base64.b64encode(Path(path).read_bytes()).decode()])

    def choose_file(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.click("#open")
        chooser.value.set_files(path)


def kept_files(visit):
    return visit.page.evaluate(
        """async () => {
            const done = (asked) => new Promise((got) => (asked.onsuccess = () => got(asked.result)));
            const [{ name }] = await indexedDB.databases();
            const database = await done(indexedDB.open(name));
            return done(database.transaction("files").objectStore("files").getAllKeys());
        }"""
    )
