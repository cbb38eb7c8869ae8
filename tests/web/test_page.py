"""The demo on the page, in headless Chromium."""

from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from labyrinth_app.mazes import Maze, generate, rounds, save_maze
from support import rgb
from support.browser import frames
from support.desktop import eventually
from support.lettering import is_attracting
from support.long_runs import long
from support.page import ISOLATING, LACKS, PHONE

pytestmark = pytest.mark.xdist_group("page")  # so that one worker builds the sites and has the browser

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


def corridor():
    """One way through all 10,000 cells."""
    walls = np.full((100, 100), 2)
    walls[::2, -1] = walls[1::2, 0] = 0
    return Maze(walls, (0, 0), (99, 0))


@pytest.mark.parametrize("pause", ["jspi", long("request"), long("atomics")])
def test_it_gives_the_native_results_and_screens_and_survives_a_deep_escape(visitor, host, labyrinth, pause):
    """The address has a fragment and no query, which the service worker must not pass by."""

    def is_as_native(line, stdin=""):
        *_, native = labyrinth(f"run --headless --json --screenshot s.png {line}", stdin=stdin).json
        assert visit.result(round=native["round"], size=native["size"], maze=native["maze"]) == native
        return np.array_equal(visit.screenshot(), rgb("s.png"))

    host.headers = ISOLATING if pause == "atomics" else {}
    visit = visitor(LISTENING + LACKS[pause])
    page = visit.page
    visit.open("#top")
    assert page.get_attribute("body", "data-pause") == pause
    visit.says("Size of the field")
    visit.keys("2", "9", "Backspace", "0", "Enter", *"++++++")
    assert is_as_native("--size 20")
    visit.says("Path found. Length: 35")
    page.wait_for_function("window.hasRung")
    visit.click(300, 300)
    assert is_as_native("", stdin="20\ny\n")
    visit.click(300, 300, button="right")
    page.wait_for_selector("text=The program has ended.")

    visit.go("?size=30&maze=kruskal&speed=max")
    assert is_as_native("--size 30 --maze kruskal")

    save_maze(corridor(), "deep.json")
    page.fill("#speed", "8000")
    page.keyboard.press("Enter")
    visit.drop("deep.json")
    near_the_end = "screen => screen.getContext('2d').getImageData(470, 0, 16, 480).data.includes(0x44)"
    page.wait_for_url("**#maze=*")
    visit.says("100 × 100")
    page.wait_for_timeout(500)
    eventually(lambda: page.locator("#screen").evaluate(near_the_end), "the far side")
    visit.keys("Escape")
    assert visit.result(maze="file")["max_depth"] > 8000
    visit.keys("n")
    page.wait_for_selector("text=The program has ended.")


def test_any_maze_can_be_brought_and_the_link_is_the_state(visitor, labyrinth):
    visit = visitor()
    page = visit.page
    page.goto(visit.address + "?size=<b>9</b>&speed=max&utm_source=x")
    page.wait_for_selector("text=size: '<b>9</b>' is not a whole number from 2 to 100")
    page.click("#restart")
    for answer, number in ("7", 1), ("y", 2):
        visit.says("Size of the field" if number == 1 else "Another maze?")
        page.fill("#answer", answer)
        page.keyboard.press("Enter")
        second = visit.result(size=7, round=number)
    assert visit.link() == f"{visit.address}?show=demo&size=7&seed={second['seed']}&speed=max"
    assert page.is_hidden("#notice")  # a spare Return would have ended it

    page.fill("#speed", "2")
    assert visit.link() == f"{visit.address}?show=demo&size=7&seed={second['seed']}&speed=2"
    page.fill("#size", "20")
    page.keyboard.press("Enter")
    visit.says("20 × 20")
    visit.keys(" ")
    visit.says("Paused.")
    visit.keys(" ")
    visit.says("Going on.")
    swallows = "key => !document.querySelector('#screen').dispatchEvent(new KeyboardEvent('keydown', key))"
    keys = {"key": "ArrowLeft", "altKey": True}, {"key": "Tab"}, {"key": "ArrowLeft"}
    assert [page.evaluate(swallows, key | {"bubbles": True, "cancelable": True}) for key in keys] == [
        False,
        False,
        True,
    ]
    page.go_back()
    visit.says("7 × 7")
    page.go_back()
    page.go_forward()
    assert (page.input_value("#size"), page.input_value("#speed")) == ("7", "2")
    page.fill("#speed", "max")
    page.keyboard.press("Enter")
    assert visit.result(size=7)["start"] == second["start"]

    Image.fromarray(np.random.default_rng(0).integers(256, size=(60, 80, 3), dtype=np.uint8)).save(
        "my <cat>.jpg"
    )
    Path("notes.txt").write_text("Dear class")
    visit.drop("my <cat>.jpg")
    visit.says("my <cat>.jpg cannot be opened: it is not a maze that is drawn")
    visit.drop("notes.txt")
    visit.says("notes.txt cannot be opened: it is none of the formats")
    for name, text, cause in [
        ("deep.json", "[" * 100_000, "a nesting is too large"),
        ("cut.json", '{"walls": [\n', 'ends too soon in `{"walls": [`'),
        ("sheet.svg", '<?xml version="1.0"?><svg/>', "a puzzle sheet or a graph is not read"),
    ]:
        Path(name).write_text(text)
        visit.drop(name)
        visit.says(cause)
    visit.keys("n")
    page.wait_for_selector("text=The program has ended.")
    assert visit.screenshot().shape == (480, 640, 3)
    for size, name in (5, "a.txt"), (6, "b.png"), (8, "c.txt"):
        labyrinth(f"export {name} --maze kruskal --size {size}")
        if size == 8:
            Path(name).write_text(Path(name).read_text(), "utf-16")
        visit.choose_file(name)
        assert visit.result(size=size, maze="file")["goal"] == list(generate(size, kind="kruskal").goal)
    assert "Another maze" not in page.inner_text("#log")
    page.select_option("#solver", "shortest")
    visit.result(size=8, maze="file", solver="shortest")
    page.select_option("#language", "nl")
    visit.says("Pad gevonden")
    assert (page.get_attribute("html", "lang"), page.inner_text("#open")) == (
        "nl",
        "Doolhof of brontekst openen",
    )

    link = visit.link()
    page.select_option("#maze", "original")
    visit.says("Grootte van het doolhof")
    page.evaluate("delete document.querySelector('#log').dataset.result")
    visit.go(link)
    visit.result(size=8, maze="file", solver="shortest")
    page.goto(link[:-9])
    page.wait_for_selector("text=cut off or damaged")
    page.click("#restart")
    visit.says("Grootte van het doolhof")


def test_a_phone_has_screen_keys_and_result_in_view_either_way_up_and_rests_when_hidden(visitor):
    visit = visitor(**PHONE)
    page = visit.page
    visit.open("?speed=max")
    visit.tap_keys("1", "3", "Delete", "2")
    page.tap("#typing .default")
    for number, is_full in enumerate([False, True, False, True], 1):
        if number == 3:
            page.set_viewport_size({"width": 700, "height": 340})
            page.evaluate("scrollTo(0, 0)")
        if is_full:
            page.tap("#fullscreen")
            page.wait_for_function("document.fullscreenElement")
        if number > 1:
            visit.tap_keys("Yes")
        visit.result(size=12, round=number)
        assert visit.is_in_view("#screen", "#log", "#answer", "#keypad", "#escape"), number
        assert visit.is_in_view("#log p:has-text('path')", within="#log"), number
        assert page.locator("#screen").bounding_box()["width"] > 360
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if is_full:
            page.tap("#leave-fullscreen")
            page.wait_for_function("!document.fullscreenElement")

    visit.tap((300, 200), (300, 150), (300, 60))  # a swipe, which is no yes
    page.wait_for_function("scrollY > 0")
    page.tap("#link")
    page.wait_for_selector("#sign:has-text('The link is copied')")
    assert page.get_attribute("#log", "data-result") is None
    visit.tap((300, 200))
    visit.result(round=5)

    visit.go("?size=9&seed=70000&solver=shortest&speed=max")
    page.tap("#restart")
    visit.result(size=9, solver="shortest")
    assert page.get_attribute("#seed", "placeholder") == "0\u201365535"
    visit.go("?speed=max")
    visit.tap_keys("1", "2")
    page.tap("#typing .default")
    visit.result(size=12)
    page.fill("#seed", "5")
    page.keyboard.press("Enter")
    visit.result(size=12, seed=5)

    visit.go("?size=12&speed=20")
    page.wait_for_selector("#keypad[data-pad=search]")
    faster = page.locator("#keypad").get_by_text("Faster").bounding_box()
    for _ in range(12):  # which outlasts the search
        page.touchscreen.tap(faster["x"] + 20, faster["y"] + 20)
        page.wait_for_timeout(200)
    visit.result(round=1)
    assert (page.is_hidden("#notice"), page.get_attribute("#keypad", "data-pad")) == (True, "key")

    hide = """value => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.select_option("#show", "exhibit")
    eventually(lambda: is_attracting(visit.pixels(), "en", "invitation_touch"), "words for touch")
    page.evaluate(hide, True)
    page.wait_for_timeout(900)
    before = frames(page)
    page.wait_for_timeout(400)
    assert frames(page) == before
    page.evaluate(hide, False)
    eventually(lambda: frames(page) > before, "frames")


def test_a_link_gives_the_kruskal_maze_that_is_growing(visitor):
    _, second = islice(rounds(6, kind="kruskal"), 2)
    visit = visitor()
    visit.open("?maze=kruskal&size=6&speed=0.1")
    visit.keys("Escape")
    visit.says("Another maze?")
    visit.keys("y")
    eventually(lambda: f"seed={second.seed}" in visit.link(), "the second maze's seed", 8)
