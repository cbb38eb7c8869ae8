"""`labyrinth desktop`."""

import re
import tomllib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

import labyrinth_app
from labyrinth_app.mazes import SOLVERS, Profile, Source, generate, load_maze, save_maze, solve
from labyrinth_app.messages import LANGUAGES, messages
from riscos_compat import Button, ButtonDown, ButtonUp, Dropped, Key, KeyDown, KeyUp, Motion, Unwind, Wheel
from riscos_compat.hosts import Scripted
from riscos_compat.wimp import Wimp, lines_of
from support import rgb
from support.desktop import eventually
from support.monkeys import shake_the_desktop
from support.screens import other_search
from support.teacher import Teacher
from support.wimp import middle

OURS = "longer, x on ties", "first axis", "right", "up"


@pytest.fixture
def teacher(tmp_path):
    (folder := tmp_path / "folder").mkdir()
    return Teacher(folder)


def test_each_step_shows_the_trail_of_an_independent_search(teacher):
    colours = {}
    for a, b, failed in other_search(generate(20), *OURS):
        colours[teacher.at((a[0] + b[0] + 1) / 2, (a[1] + b[1] + 1) / 2)] = 15 if failed else 8
        teacher.do(Key.RIGHT)
        pixels = teacher.pixels
        assert [at for at, colour in colours.items() if pixels[at[::-1]] not in (colour, 14)] == []
    assert teacher.sentence == "The goal is reached, by a path of 35 steps."


@pytest.mark.parametrize("show", [*SOLVERS, "growth"])
def test_stepping_back_gives_the_same_pixels(tmp_path, show):
    teacher = Teacher(tmp_path, size=6, source=Source("kruskal"))
    teacher.application.workspace.switch(teacher.window, show)
    teacher.do(Key.HOME)
    forwards = []
    for _ in range(teacher.document.length):
        forwards.append(teacher.pixels)
        teacher.do(Key.RIGHT)
    assert len({each.tobytes() for each in forwards}) == len(forwards) > 5
    for pixels in reversed(forwards):
        teacher.do(Key.LEFT)
        assert np.array_equal(teacher.pixels, pixels)


def test_the_inspector_explains_the_api_pages_step_and_a_cell(teacher):
    teacher.do(Key.RIGHT, Key.RIGHT, Motion(*teacher.at(6.5, 17.5)))
    assert teacher.sentence == "Down is barred by this cell's own wall. Next: right."
    assert (
        teacher.application.workspace.inspector.toolbar[1].shown_text()
        == "lab[6,17]: w=4 v=TRUE\nWalls: down"
    )
    assert "set or clear a wall" in teacher.wimp.help


def test_a_stack_limit_stops_the_search_and_shows_on_the_gauge(teacher):
    teacher.menu("Stack limit", "20")
    teacher.do(Key.COPY)
    assert "overflows at depth 21" in teacher.sentence
    assert teacher.application.workspace.inspector.toolbar[2].text == "Depth 21, limit 20"


def test_playing_scrubbing_and_zooming(teacher):
    teacher.application.run(2.01)
    assert teacher.document.player.position == 10  # at 5 a second
    box = teacher.window.on_screen(teacher.window.controls.slider)
    teacher.drag((box.x0, box.y0 + 5), (middle(box)[0], 0))
    assert (teacher.document.player.position, teacher.document.player.is_playing) == (
        pytest.approx(207 / 2, abs=1.5),
        False,
    )
    fitted = teacher.pixels
    teacher.do(Key.UP, Key.UP, Motion(200, 300), Wheel(0, 1))
    assert teacher.window.extent[1] > 2 * 380
    teacher.do(Key.DOWN, Key.DOWN, Key.DOWN, Motion(middle(box)[0], 0))
    assert np.array_equal(teacher.pixels, fitted)


def test_editing_and_undoing(teacher):
    first = teacher.document.maze
    teacher.do(Key.COPY)
    teacher.click(teacher.at(6.5, 17))
    assert teacher.sentence == "The goal is reached, by a path of 49 steps."  # as on the API's page
    teacher.drag(teacher.at(0.5, 3), teacher.at(19.5, 3), Button.ADJUST)
    teacher.drag(teacher.at(0.5, 3), teacher.at(19.5, 3))
    assert all(teacher.document.maze.barrier((x, 2), "up") for x in range(20))
    assert np.array_equal(teacher.document.maze.walls.beside, first.walls.beside)
    teacher.drag(teacher.at(6.5, 6.5), teacher.at(1.5, 0.5))
    assert (teacher.document.maze.goal, "no path" in teacher.sentence, teacher.window.title[-1]) == (
        (1, 0),
        True,
        "*",
    )
    teacher.do(*"uuuu")
    assert (teacher.document.maze, teacher.document.can_undo) == (first, False)


@pytest.mark.parametrize("way", [["Next maze"], ["Size", "10"], ["Generator", "Kruskal"], ["Close"]])
def test_no_edit_is_discarded_without_a_question(teacher, way):
    teacher.click(teacher.at(6.5, 17))
    document, edited, teacher.answers = teacher.document, teacher.document.maze, [Key.ESCAPE, Key.RETURN]
    teacher.menu(*way)
    assert (teacher.document.maze, "Discard" in teacher.boxes[0]) == (edited, True)
    teacher.menu(*way)
    assert document.maze != edited or not teacher.application.workspace.windows


def test_a_held_return_does_not_answer_the_question_that_it_has_raised(teacher):
    teacher.click(teacher.at(6.5, 17))
    edited = teacher.document.maze
    teacher.answers = [
        *[Key.RETURN] * 5,
        KeyUp(Key.RETURN),
        KeyDown(Key.ESCAPE),
        Key.ESCAPE,
    ]
    teacher.do("m", Key.UP, KeyDown(Key.RETURN), Key.RETURN)  # Close
    assert ("Discard" in teacher.boxes[0], teacher.answers, teacher.document.maze) == (True, [], edited)


def test_closing_the_hosts_window_asks_once(labyrinth):
    def close():
        raise Unwind

    edit = [ButtonDown(Button.SELECT, 184, 172), ButtonUp(Button.SELECT, 184, 172)]
    host = Scripted(edit, close, Key.ESCAPE, close, Key.RETURN, 1)
    assert (labyrinth("desktop", host=host).status, host.bells, host.ran_out) == (0, 2, False)


def test_side_by_side_in_step_and_all_by_keyboard(teacher):
    teacher.do(Key.F10, *[Key.DOWN] * 5, Key.RIGHT, Key.DOWN, Key.RETURN, *[Key.RIGHT] * 9)
    one, other = teacher.application.workspace.windows
    assert (other.show, one.step, other.step, one.outline.within(other.outline).area) == (
        "shortest",
        9,
        9,
        0,
    )
    teacher.do(Key.TAB, Key.TAB)  # past the inspector
    assert teacher.wimp.focus is one
    teacher.do("m", Key.DOWN, Key.RIGHT, Key.UP, "\x15", "7", Key.RETURN, "n")
    assert one.document.maze == list(zip(range(2), Source().rounds(7), strict=False))[1][1].maze


def test_every_kind_is_saved_and_nothing_is_replaced_without_a_question(tmp_path):
    teacher = Teacher(tmp_path, size=6)
    teacher.do(Key.COPY)
    for kind in "Maze", "Picture", "Sprite", "Puzzle sheet", "Clip":
        teacher.menu("Save", kind)
        teacher.do(Key.RETURN)
    assert teacher.application.filer.names == [
        "Clip.gif",
        "Maze.json",
        "Picture.png",
        "Puzzle.svg",
        "Sprite,ff9",
    ]
    assert load_maze(tmp_path / "Maze.json") == generate(6)
    with Image.open(tmp_path / "Clip.gif") as clip:
        frames = [np.array(frame.convert("RGB")) for frame in ImageSequence.Iterator(clip)]
    assert (len(frames), np.array_equal(frames[-1], rgb(tmp_path / "Picture.png"))) == (
        teacher.document.length + 1,
        True,
    )

    teacher.answers = [Key.ESCAPE, Key.RETURN]
    teacher.do("n", Key.F3, Key.RETURN)
    assert (load_maze(tmp_path / "Maze.json"), teacher.boxes) == (
        generate(6),
        ["Maze.json exists already. Replace it?"],
    )
    teacher.do(Key.RETURN)
    assert load_maze(tmp_path / "Maze.json") == teacher.document.maze != generate(6)


@pytest.mark.parametrize("name", ["../out", "a\\b", "", ".hidden", "NUL", "C:x"])
def test_a_name_cannot_leave_the_folder(teacher, tmp_path, name):
    teacher.answers = [Key.RETURN]
    teacher.do(Key.F3, "\x15", *name, Key.RETURN)
    assert ("cannot be used" in teacher.boxes[0], [path.name for path in tmp_path.rglob("*")]) == (
        True,
        ["folder"],
    )


def test_saving_by_a_drag_and_opening_by_a_double_click_or_a_drop(teacher, tmp_path):
    teacher.click((20, 570))
    filer = teacher.application.filer
    teacher.wimp.give_focus(teacher.window)
    teacher.do(Key.F3)
    box = teacher.wimp.tree.windows[0]
    teacher.drag(middle(box.on_screen(box.icons[0])), middle(filer.area))
    for _ in range(2):
        teacher.click(middle(filer.box(0).moved(*filer.area[:2])))
    assert (teacher.window.title, teacher.document.maze) == ("Backtracking: Maze.json", generate(20))
    save_maze(generate(101), large := tmp_path / "large.json")
    (bad := tmp_path / "bad.json").write_text("{")
    teacher.answers = [Key.RETURN] * 3
    teacher.do(Dropped(large), Dropped(bad), Dropped(tmp_path))
    assert [box.split()[:2] for box in teacher.boxes[:2]] == [["large.json", "has"], ["bad.json:", "line"]]
    assert (len(teacher.boxes), len(teacher.application.workspace.windows)) == (3, 2)


def test_the_1995_program_runs_and_gives_the_desktop_back(labyrinth):
    def look():
        frames.append(host.display.vdu.pixels.copy())

    frames = []
    run = [Key.F9, Key.UP, Key.UP, Key.RETURN, 0.1, "4", Key.RETURN, 3, look, "n", 0.1, look, " ", 0.1]
    labyrinth("desktop", host=(host := Scripted(Key.HOME, 0.1, look, run, look)))
    labyrinth("run --headless --size 4 --mode 31 --screenshot s.png")
    desktop, demo, ending, afterwards = frames
    assert np.array_equal(demo, np.array(Image.open("s.png")))
    assert (np.array_equal(desktop, afterwards), np.array_equal(demo, ending)) == (True, False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_texts_have_room(language):
    words = messages(language)["desktop"]
    own = tomllib.loads(
        (Path(labyrinth_app.__file__).parent / f"messages/{language}.toml").read_text("utf-8")
    )
    for section in "desktop", "page":
        placeholders = [
            {key: set(re.findall("{.*?}", text)) for key, text in each[section].items()}
            for each in (own, messages("en"))
        ]
        assert placeholders[0] == placeholders[1]
    assert set(messages(language)["wimp"]) <= set(Wimp.WORDS)
    assert [
        key for key, text in words.items() if key.startswith("help_") and len(lines_of(text, 448)) > 3
    ] == []
    assert [key for key, text in words.items() if key.startswith("legend_") and len(text) > 11] == []
    whys = [words[key].format(go="rechts") for key in ("edge", "own-wall", "neighbours-wall", "visited")]
    sentences = [f"{why}\n{words['back'].format(cell='99,99')}" for why in whys] + [words["ungrown"]]
    assert max(len(lines_of(each, 234)) for each in sentences) <= 4


@pytest.mark.parametrize(("mode", "count"), [(31, 1500), (12, 500), (9, 300), (46, 300)])
def test_random_events_never_raise_and_leave_the_screen_as_a_full_redraw(tmp_path, monkeypatch, mode, count):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "folder").mkdir()
    assert shake_the_desktop(folder, mode, count) > count // 30
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


@pytest.mark.parametrize(
    ("options", "cause"), [("--mode 13", "16 colours"), ("--folder nowhere", "not a folder")]
)
def test_bad_options(labyrinth, options, cause):
    assert cause in labyrinth(f"desktop --headless {options}").refusal


def test_a_teachers_lesson_in_a_real_window(desktop, tmp_path):
    """A twin without a window is given the same events, and tells what should show."""

    def both(*words, events):
        desktop.xdotool(*words)
        twin.do(*events)

    def click(at, times=1):
        events = [Motion(*at), *[ButtonDown(Button.SELECT, *at), ButtonUp(Button.SELECT, *at)] * times]
        both("mousemove", "--window", desktop.window, *at, "click", "--repeat", times, 1, events=events)

    def assert_shown():
        both("mousemove", "--window", desktop.window, 799, 599, events=[Motion(799, 599)])
        expected = twin.wimp.machine.vdu.palette[0][twin.pixels][:-1]
        eventually(lambda: np.array_equal(desktop.window_pixels()[:-1], expected), "the twin's screen")

    for name in "real", "twin":
        (tmp_path / name / "lesson").mkdir(parents=True)
    twin = Teacher(tmp_path / "twin/lesson")
    program = desktop.labyrinth("desktop", "--folder", tmp_path / "real/lesson")
    both("key", "space", "End", "Left", "Left", events=[" ", Key.COPY, Key.LEFT, Key.LEFT])
    assert_shown()
    click(twin.at(6.5, 17))
    for texts in ("Compare with", "Shortest path"), ("Save", "Maze"):
        click(middle(twin.window.on_screen(twin.window.controls.buttons["menu"])))
        for text in texts:
            click(twin.item(text))
        assert_shown()
    both("key", "2", "Return", events=["2", Key.RETURN])
    click((20, 570))
    filer = twin.application.filer
    click(middle(filer.box(0).moved(*filer.area[:2])), 2)
    both("key", "End", events=[Key.COPY])
    assert_shown()
    assert twin.window.title == "Backtracking: Maze2.json"
    assert load_maze(Path(tmp_path, "real/lesson/Maze2.json")) == generate(20).with_wall(
        (6, 17), "down", False
    )
    desktop.xdotool("key", "F9", "Up", "Return")
    assert (program.wait(20), program.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    ("content", "mode", "answer", "cause"),
    [(None, 0o444, Key.RETURN, "read-only"), ("{}", 0o644, Key.ESCAPE, "Replace")],
)
def test_saving_replaces_no_read_only_file_and_no_other_unasked(
    teacher, tmp_path, content, mode, answer, cause
):
    save_maze(generate(3), path := tmp_path / "folder/Maze.json")
    if content:
        path.write_text(content)
    path.chmod(mode)
    before, teacher.answers = path.read_bytes(), [answer]
    teacher.do(Key.F3, Key.RETURN)
    assert (cause in teacher.boxes[0], path.read_bytes()) == (True, before)


def test_adjust_clears_walls_and_sets_none(teacher):
    before = [bool(teacher.document.maze.barrier((x, 2), "up")) for x in range(20)]
    assert (before[2], any(before[3:])) == (False, True)
    teacher.drag(teacher.at(2.5, 3), teacher.at(19.5, 3), Button.ADJUST)  # from where SELECT would set them
    assert not any(teacher.document.maze.barrier((x, 2), "up") for x in range(2, 20))


def test_plus_is_faster_and_minus_is_slower(tmp_path):
    for key, steps in ("+", 20), ("-", 4):  # from 5 a second
        teacher = Teacher(tmp_path)
        teacher.do(key)
        teacher.application.run(teacher.wimp.machine.now + 2.01)
        assert teacher.document.player.position == steps


def test_page_down_and_page_up_leap_a_tenth(teacher):
    teacher.do(Key.PAGE_DOWN, Key.PAGE_DOWN, Key.PAGE_DOWN, Key.PAGE_UP)
    assert teacher.window.step == 2 * (len(other_search(generate(20), *OURS)) // 10)


def test_a_saved_maze_is_no_longer_modified_but_a_pictured_one_is(teacher):
    teacher.click(teacher.at(6.5, 17))
    teacher.menu("Save", "Picture")
    teacher.do(Key.RETURN)
    assert teacher.window.title.endswith("*")
    teacher.do(Key.F3, Key.RETURN)
    assert (teacher.window.title, teacher.application.edited) == ("Backtracking: Maze.json", [])


@pytest.mark.parametrize(("trail", "between_cells"), [("lines", 8), ("blocks", 0)])
def test_a_profiles_trail_is_drawn(tmp_path, trail, between_cells):
    teacher = Teacher(tmp_path, source=Source(profile=Profile(trail=trail)))
    teacher.do(Key.COPY)
    (x, y), (next_x, next_y) = solve(generate(20)).path[5:7]
    middle_of_cell = teacher.at(x + 0.5, y + 0.5)
    edge = teacher.at((x + next_x + 1) / 2, (y + next_y + 1) / 2)
    assert (teacher.pixels[middle_of_cell[::-1]], teacher.pixels[edge[::-1]]) == (8, between_cells)


def test_a_thirteenth_window_is_refused(teacher):
    teacher.answers = [Key.RETURN]
    for _ in range(12):
        teacher.application.workspace.compare(teacher.window, "shortest")
    assert (len(teacher.application.workspace.windows), len(teacher.boxes)) == (12, 1)


def test_another_size_drops_the_ends_that_were_given(tmp_path):
    teacher = Teacher(tmp_path, source=Source(start=(19, 19), goal=(1, 1)))
    teacher.menu("Size", "10")
    assert teacher.document.maze == generate(10)


@pytest.mark.parametrize(("size", "bells"), [(20, 1), (4, 0)])
def test_the_bell_rings_only_for_a_path(labyrinth, size, bells):
    labyrinth(f"desktop --size {size} --speed max", host=(host := Scripted(1)))
    assert (solve(generate(size)).outcome == "found", host.bells) == (bool(bells), bells)


@pytest.mark.parametrize(("limit", "is_red"), [(41, True), (100, False)])
def test_the_gauge_turns_red_near_the_limit(tmp_path, limit, is_red):
    teacher = Teacher(tmp_path, stack_limit=limit)
    teacher.do(Key.COPY)  # at depth 36
    inspector = teacher.application.workspace.inspector
    assert (teacher.pixels[inspector.on_screen(inspector.toolbar[2]).slices] == 11).any() == is_red
