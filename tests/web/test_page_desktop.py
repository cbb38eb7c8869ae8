"""The desktop on the page. Places on its screen come from the same desktop, run here."""

from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest

from labyrinth_app.mazes import generate, load_maze, save_maze
from labyrinth_app.web.links import read_link
from riscos_compat import Button, Key, Motion
from support.desktop import eventually
from support.page import TABLET, WITHOUT_JSPI, kept_files
from support.teacher import Teacher
from support.wimp import middle

pytestmark = pytest.mark.xdist_group("page")  # so that one worker builds the sites and has the browser


def linked_maze(visit):
    return read_link(visit.link(), ["en", "fr"]).maze


def open_desktop(visit, query=""):
    visit.open(f"?show=desktop{query}")
    visit.page.wait_for_selector("#screen[width='800']")


def test_edits_and_the_folder_last_and_the_keyboard_does_it_all(visitor, labyrinth, tmp_path):
    visit = visitor("navigator.storage.persist = async () => (window.isKeptForGood = true);")
    page = visit.page
    open_desktop(visit)
    twin = Teacher(tmp_path)
    keys = ["End", "e", "ArrowDown", "s", "Enter", "a", "Shift+ArrowUp", "Enter", "w", "Shift+ArrowDown", "w"]
    visit.keys(*keys)
    twin.type(*keys)
    part = np.s_[:520, :740]  # without the pointer, and the help line
    eventually(lambda: np.array_equal(visit.pixels()[part], twin.picture[part]), "the native screen")
    edited = generate(20).with_ends((6, 18))
    assert linked_maze(visit) == edited

    def with_the_mouse(*points, button="left"):
        """Press at the first point, if there is one, and then move through the others."""
        if points[0]:
            visit.click(*points[0], button=button)
            twin.click(points[0], Button.MENU if button == "middle" else Button.SELECT)
        for point in points[1:]:
            page.mouse.move(*visit.at(*point))
            twin.do(Motion(*point))
        eventually(lambda: np.mean(visit.pixels()[part] == twin.picture[part]) > 0.999, "the native screen")

    for each in visit.keys, twin.type:
        each("ArrowUp", "ArrowUp")
    with_the_mouse((60, 80))  # on the slider
    with_the_mouse((100, 200), button="middle")
    edge = twin.wimp.menus[0].area.x1
    _, y = twin.item("Size")
    with_the_mouse(None, (edge - 10, y), (edge - 7, y + 18), (edge - 2, y + 50), (edge + 30, y + 70))
    assert [menu.title for menu in twin.wimp.menus] == ["Labyrinth", "Size"]
    visit.keys("Escape")

    page.select_option("#language", "fr")
    visit.keys("End", " ")
    visit.says("La recherche reprend")
    assert linked_maze(visit) == edited
    page.select_option("#maze", "kruskal")
    visit.keys("m", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight")
    sprite = visit.download(lambda: visit.keys("Enter"))
    assert (sprite.suggested_filename, linked_maze(visit)) == ("Sprite,ff9", None)
    for size in 4, 5:
        save_maze(generate(size), "small.json")
        visit.choose_file("small.json")
        eventually(lambda size=size: linked_maze(visit) == generate(size), "the file's maze")
    names = ["Downloads/Sprite,ff9", "Downloads/small-2.json", "Downloads/small.json"]
    assert [name.partition("/")[0] if "unsaved" in name else name for name in kept_files(visit)] == [
        *names,
        "unsaved",
    ]

    page.reload()
    page.wait_for_selector("#screen[width='800']")
    assert (linked_maze(visit), visit.dialogues, urlsplit(page.url).fragment) == (edited, [], "")
    saved = visit.download(lambda: visit.keys("F3", "Home", "Delete", "End", "2", "Enter"))
    assert (saved.suggested_filename, load_maze(saved.path())) == ("abyrinthe2.json", edited)
    eventually(
        lambda: len(kept_files(visit)) == 4 and "unsaved" not in str(kept_files(visit)), "the copy to go"
    )
    visit.keys("F9", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter")
    eventually(lambda: linked_maze(visit) == generate(5), "small-2.json, from the folder")
    visit.keys("F9", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "F2", "x", "Enter")
    visit.keys("ArrowRight", "ArrowRight", "Delete", "Enter")
    tidied = [f"Downloads/{name}" for name in ("Sprite,ff9", "abyrinthe2x.json", "small.json")]
    eventually(lambda: kept_files(visit) == tidied, "one file to be renamed, and one deleted")
    assert page.evaluate("window.isKeptForGood")
    assert Path(sprite.path()).stat().st_size > 10_000


def test_a_tablet_does_it_all_by_touch(visitor, tmp_path):
    visit = visitor(WITHOUT_JSPI, **TABLET)  # as an iPad
    page = visit.page
    open_desktop(visit, "&speed=0.01")
    assert page.get_attribute("body", "data-calls") == "javascript"
    twin = Teacher(tmp_path, speed=0.01)

    def tap(*points):
        visit.tap(*points)
        twin.tap(*points)
        page.wait_for_timeout(60)

    def press(*names):
        for name in names:
            buttons = twin.window.controls.buttons
            tap(middle(twin.window.on_screen(buttons[name])) if name in buttons else twin.item(name))

    visit.touch(1, (3, 400))  # a thumb rests beside the screen
    press("zoom_in", "zoom_in")
    x, y = twin.at(7, 16.5)
    tap((x, y), (x - 20, y - 20), (x - 60, y - 90))
    part = np.s_[110:500, 10:300]
    twin.wimp.machine.display.pointer_on = False
    eventually(lambda: np.mean(visit.pixels()[part] == twin.picture[part]) > 0.995, "the maze to scroll")
    visit.touch(1, None)
    assert linked_maze(visit) is None
    tap(twin.at(7, 14.5))
    assert linked_maze(visit) == twin.document.maze != generate(20)

    press("menu", "Save", "Maze")
    visit.tap_keys("Delete", "y", "7")
    page.fill("#answer", "Anna")  # which replaces all that
    assert visit.download(lambda: page.tap("#typing .default")).suggested_filename == "Anna.json"
    twin.do(Key.RETURN)
    tap(twin.at(7, 13.5))
    twin.answers.append(Key.RETURN)
    press("menu", "Size")
    tap(middle(twin.wimp.menus[-1].rows[-1].moved(*twin.wimp.menus[-1].area[:2])))
    visit.tap_keys("Delete", "Delete", "9")
    page.tap("#typing .default")
    eventually(lambda: page.get_attribute("#keypad", "data-pad") == "none", "the question")
    for _ in range(2):
        visit.tap((334, 385))  # Discard, and beneath it a wall
        page.wait_for_timeout(120)
    assert "size=9" in visit.link()

    twin.do(Key.ESCAPE)
    tap(middle(twin.wimp.bar.on_screen(twin.application.bar.menu_button)))
    visit.tap(twin.item("Run the demo"))
    visit.tap_keys("4")
    page.tap("#typing .default")
    visit.says("No path")
    assert visit.is_in_view("#screen", "#to-desktop", "#keypad")
    page.tap("#to-desktop")
    page.wait_for_selector("#to-desktop", state="hidden")
    assert "size=9" in visit.link()


def test_settings_change_the_running_desktop_and_the_latest_edit_comes_back_in_front(visitor):
    visit = visitor()
    page = visit.page
    first, second = (generate(20).with_ends((6, y)) for y in (18, 17))

    def change(name, value):
        page.select_option(name, value) if name in ("#solver", "#language") else page.fill(name, value)
        page.locator(name).blur()
        page.wait_for_timeout(200)

    open_desktop(visit)
    visit.keys("e", "ArrowDown", "s", "Enter")
    change("#solver", "shortest")
    change("#speed", "1")
    assert (linked_maze(visit), "solver=shortest" in visit.link()) == (first, True)
    visit.keys("u")
    eventually(lambda: linked_maze(visit) is None, "Undo, which a restart would have emptied")
    visit.keys("e", "ArrowDown", "s", "Enter")
    eventually(lambda: linked_maze(visit) == first, "the edit")
    change("#language", "fr")  # which puts the maze into the address
    visit.keys("e", "ArrowDown", "s", "Enter")
    eventually(lambda: linked_maze(visit) == second, "the second edit")
    page.reload()
    page.wait_for_selector("#screen[width='800']")
    assert linked_maze(visit) == second

    change("#size", "9")
    assert "size=9" in visit.link()
    visit.click(200, 10)  # the title of the edited maze, on the left
    eventually(lambda: linked_maze(visit) == second, "the edited maze")


def test_two_tabs_lose_nothing(visitor):
    one = visitor()
    open_desktop(one)
    one.keys("e", "ArrowDown", "s")
    mine = eventually(lambda: linked_maze(one), "the edit")
    other = one.another_tab()
    open_desktop(other)
    assert linked_maze(other) == mine  # since that is not saved
    other.keys("e", "ArrowDown", "s")
    theirs = eventually(lambda: (maze := linked_maze(other)) != mine and maze, "the other edit")
    assert load_maze(other.download(lambda: other.keys("F3", "Enter")).path()) == theirs

    eventually(
        lambda: str(kept_files(other)).count("unsaved") == 1, "only the first tab's edit to be unsaved"
    )
    other.page.close()
    one.keys("F3", "Enter", "Escape")  # which answers the question whether to replace it
    one.link()
    one.page.reload()
    one.page.wait_for_selector("#screen[width='800']")
    assert linked_maze(one) == mine
    one.keys("F9", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "Enter")
    eventually(lambda: linked_maze(one) == theirs, "the other tab's maze, from the folder")
