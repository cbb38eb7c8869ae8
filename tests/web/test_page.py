"""The page in headless Chromium, under a sub-path, by both ways of pausing."""

import base64
import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.cli import main
from labyrinth_app.exhibit.playlist import Playlists
from labyrinth_app.mazes import Maze, generate, load_maze, save_maze, shortest_path
from support import rgb
from support.browser import chromium, first_frame, frames, served
from support.desktop import eventually

pytestmark = pytest.mark.xdist_group("page")  # so that one worker builds the site and has the browser

WITHOUT_JSPI = "delete WebAssembly.Suspending"
LISTENING = """
const connect = GainNode.prototype.connect;
GainNode.prototype.connect = function (speaker) {
    const [ear, samples] = [connect.call(this, new AnalyserNode(this.context)), new Float32Array(2048)];
    setInterval(() => {
        ear.getFloatTimeDomainData(samples);
        window.hasRung ||= Math.max(...samples) > 0.05;
    }, 20);
    return connect.call(this, speaker);
};
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    if not shutil.which("chromium") or main(["web", str(folder / "museum/maze")]):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "the page needs Chromium, and npm with a network"
        )
    (folder / "frame.html").write_text('<iframe src="museum/maze/?size=4&speed=max" width="900"></iframe>')
    with served(folder) as address, chromium() as browser:
        yield browser, f"{address}/museum/maze/"


class Visit:
    def __init__(self, site, script="", **device):
        browser, self.address = site
        self.context = browser.new_context(**{"viewport": {"width": 1200, "height": 800}} | device)
        self.context.add_init_script(script)
        self.context.set_default_timeout(30_000)
        self.requests, self.page = [], self.context.new_page()
        self.context.on("request", lambda request: self.requests.append(request.url))

    def open(self, query=""):
        self.page.goto(self.address + query)
        first_frame(self.page)

    def says(self, text):
        self.page.wait_for_selector(f"#log p:has-text({json.dumps(text)})", state="attached")

    def result(self, **wanted):
        def latest():
            line = json.loads(self.page.get_attribute("#log", "data-result") or "{}")
            return wanted.items() <= line.items() and line

        return eventually(latest, "a result", 40)

    def at(self, x, y):
        box, pixels = (
            self.page.locator("#screen").bounding_box(),
            int(self.page.get_attribute("#screen", "width")),
        )
        return box["x"] + (x + 0.5) * box["width"] / pixels, box["y"] + (y + 0.5) * box["width"] / pixels

    def download(self, act):
        with self.page.expect_download() as download:
            act()
        return download.value

    def screen(self):
        return rgb(self.download(lambda: self.page.click("#screenshot")).path())

    def drop(self, path):
        self.page.evaluate(
            """([name, data]) => {
                const dataTransfer = new DataTransfer();
                const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], name));
                dispatchEvent(new DragEvent("drop", { dataTransfer }));
            }""",
            [Path(path).name, base64.b64encode(Path(path).read_bytes()).decode()],
        )


@pytest.fixture(params=["jspi", "atomics"])
def visit(site, request):
    visit = Visit(site, LISTENING + WITHOUT_JSPI * (request.param == "atomics"), has_touch=True)
    visit.open()
    assert visit.page.get_attribute("body", "data-pause") == request.param
    yield visit
    host = site[1].removesuffix("museum/maze/")
    assert [url for url in visit.requests if not url.removeprefix("blob:").startswith(host)] == []
    visit.context.close()


def corridor():
    """One way through all 10,000 cells."""
    walls = np.full((100, 100), 2)
    walls[::2, -1] = walls[1::2, 0] = 0
    return Maze(walls, (0, 0), (99, 0))


def test_the_demo_gives_the_native_results_and_screens_and_survives_a_deep_escape(visit, labyrinth):
    def is_as_native(line, stdin=""):
        *_, native = labyrinth(f"run --headless --json --screenshot s.png {line}", stdin=stdin).json
        assert visit.result(round=native["round"], size=native["size"], maze=native["maze"]) == native
        return np.array_equal(visit.screen(), rgb("s.png"))

    page = visit.page
    visit.says("Size of the field")
    page.keyboard.type("29")
    for key in "Backspace", "0", "Enter", *"++++++":
        page.keyboard.press(key)
    assert is_as_native("--size 20")
    visit.says("Path found. Length: 35")
    page.wait_for_function("window.hasRung")
    page.mouse.click(*visit.at(300, 300))
    assert is_as_native("", stdin="20\ny\n")
    page.mouse.click(*visit.at(300, 300), button="right")
    page.wait_for_selector("text=The program has ended.")

    page.fill("#speed", "max")
    page.fill("#size", "100")
    page.keyboard.press("Enter")
    assert is_as_native("--size 100")
    assert "show=demo&size=100&speed=max" in page.url
    page.select_option("#maze", "kruskal")
    assert is_as_native("--size 100 --maze kruskal")

    page.fill("#speed", "2500")
    page.keyboard.press("Enter")
    page.wait_for_url("**speed=2500*")
    save_maze(corridor(), "deep.json")
    visit.drop("deep.json")
    last_columns = "screen => screen.getContext('2d').getImageData(488, 0, 16, 480).data.includes(0x44)"
    page.wait_for_timeout(1500)
    eventually(lambda: page.locator("#screen").evaluate(last_columns), "the far side")
    page.keyboard.press("Escape")
    assert visit.result(maze="file")["max_depth"] > 9000
    page.keyboard.press("n")
    page.wait_for_selector("text=The program has ended.")


@pytest.mark.parametrize("visit", ["atomics"], indirect=True)  # the way that has more of our own code
def test_the_desktops_menu_saves_a_download_and_the_exhibit_is_walked_by_touch(visit, labyrinth):
    page = visit.page
    page.select_option("#show", "desktop")
    page.wait_for_selector("#screen[width='800']")
    page.focus("#screen")
    page.keyboard.press("End")
    page.wait_for_timeout(300)
    stack = visit.screen()[300:480, 540:760]
    page.mouse.move(*visit.at(650, 400))
    page.mouse.wheel(0, 300)
    eventually(lambda: not np.array_equal(visit.screen()[300:480, 540:760], stack), "the stack to scroll")
    page.mouse.click(*visit.at(100, 200), button="middle")
    for x, y in (100, 200 + 10 * 22 + 24 + 11), (240, 200 + 10 * 22 + 24 + 11):  # Save, Maze
        page.mouse.click(*visit.at(x, y))
    saved = visit.download(lambda: page.keyboard.press("Enter"))
    assert (saved.suggested_filename, load_maze(saved.path())) == ("Maze.json", generate(20))
    save_maze(generate(4), "small.json")
    visit.drop("small.json")
    visit.says("this maze has no path")

    page.select_option("#show", "exhibit")
    page.wait_for_selector("#screen[width='640']")
    path = shortest_path(Playlists({"walk": [12]}).pick("level_1").maze)
    for x, y in (300, 300), (300, 198), (300, 104), *((35 + 50 * x, 421 - 50 * y) for x, y in path[1:]):
        page.wait_for_timeout(200)
        page.touchscreen.tap(*visit.at(x, y))
    visit.says("Perfect!")


def test_on_a_phone_a_bad_value_is_text_the_prompt_can_be_answered_and_it_works_offline(site):
    visit = Visit(site, viewport={"width": 390, "height": 760}, has_touch=True, is_mobile=True)
    page = visit.page
    page.goto(visit.address + "?size=<b>9</b>&utm_source=x")
    page.wait_for_selector("text=size: '<b>9</b>' is not a whole number from 2 to 100")
    page.fill("#size", "")
    page.tap("#restart")
    visit.says("Size of the field")
    page.fill("#answer", "4")
    page.tap("#typing .default")
    visit.result(size=4)
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    hide = """value => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.select_option("#show", "exhibit")
    page.wait_for_url("**exhibit*")
    page.evaluate(hide, True)
    page.wait_for_timeout(1000)
    before = frames(page)
    page.wait_for_timeout(700)
    assert frames(page) == before
    page.evaluate(hide, False)
    eventually(lambda: frames(page) > before, "frames")

    page.wait_for_function("navigator.serviceWorker.controller")
    visit.context.set_offline(True)
    visit.open("?size=5&speed=max")
    visit.result(size=5)
    visit.context.close()


def test_in_a_frame_and_where_it_cannot_run(site):
    framed = site[1].replace("museum/maze/", "frame.html")
    for script, expected in (
        ("", "No path"),
        (WITHOUT_JSPI, "a tab of its own"),
        ("delete window.Worker", "lacks"),
    ):
        (visit := Visit(site, script)).page.goto(framed)
        visit.page.frame_locator("iframe").get_by_text(expected).wait_for(state="attached")
        visit.context.close()
    (visit := Visit(site, service_workers="block")).context.route(
        "**/python.zip", lambda route: route.fulfill(status=404)
    )
    visit.page.goto(visit.address)
    visit.page.wait_for_selector("text=python.zip could not be loaded")
    assert visit.page.is_visible("#restart")
    visit.context.close()
