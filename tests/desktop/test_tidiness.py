"""The folder's files can be told apart, renamed and deleted, and no window is lost."""

from itertools import combinations

import numpy as np
import pytest

from labyrinth_app.mazes import generate, save_maze
from labyrinth_app.view.settings import Settings
from labyrinth_app.web.host import PageHost
from labyrinth_app.web.on_the_desktop import PageDesktop
from riscos_compat import Key, Machine
from support.teacher import Teacher
from support.wimp import middle

CLEAR_LINE = "\x15"  # Ctrl-U


@pytest.fixture
def teacher(tmp_path):
    """Who has the folder open, with its first file selected."""
    for name in "Homework1.json", "Homework2.json":
        (tmp_path / name).write_text(name)
    teacher = Teacher(tmp_path)
    teacher.click((20, 570))
    teacher.do(Key.RIGHT)
    return teacher


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_names_that_differ_in_their_last_letter_look_different(teacher):
    filer = teacher.application.filer
    filer.read()
    first, second = (teacher.pixels[filer.box(each).moved(*filer.area[:2]).slices] for each in (0, 1))
    assert not np.array_equal(first, second)
    teacher.assert_fresh()


def test_a_renamed_file_keeps_its_ending_and_replaces_no_other(teacher, tmp_path):
    teacher.answers = [Key.RETURN] * 2
    teacher.do(Key.F2, Key.BACKSPACE, "2", Key.RETURN, CLEAR_LINE, *"../x", Key.RETURN)
    teacher.do(CLEAR_LINE, *"Anna", Key.RETURN)
    assert ("Homework2.json already" in teacher.boxes[0], "cannot be used" in teacher.boxes[1]) == (
        True,
        True,
    )
    assert contents(tmp_path) == {"Anna.json": "Homework1.json", "Homework2.json": "Homework2.json"}
    assert teacher.application.filer.names == ["Anna.json", "Homework2.json"]


@pytest.mark.parametrize(("answer", "left"), [(Key.ESCAPE, 2), (Key.RETURN, 1)])
def test_a_file_is_deleted_only_after_a_yes(teacher, tmp_path, answer, left):
    filer = teacher.application.filer
    teacher.answers = [answer]
    teacher.click(middle(filer.on_screen(filer.toolbar[1])))
    assert teacher.boxes == ["Delete Homework1.json for good?"]
    assert (len(contents(tmp_path)), "Homework2.json" in contents(tmp_path)) == (left, True)


def test_when_the_folder_closes_the_keys_work_the_maze(teacher):
    teacher.do("x", Key.COPY)
    assert teacher.document.player.position == teacher.document.length


def test_compared_mazes_make_way_for_the_inspector(teacher):
    teacher.do("x")
    teacher.menu("Compare with", "Shortest path")
    teacher.do("i")
    windows = teacher.wimp.windows
    assert len(windows) == 3
    assert not any(one.outline.within(other.outline).area for one, other in combinations(windows, 2))


def test_twelve_edited_mazes_all_come_back_on_the_page(tmp_path):
    mazes = [generate(size) for size in range(3, 15)]
    (tmp_path / "unsaved").mkdir()
    for maze in mazes:
        save_maze(maze, tmp_path / "unsaved" / f"{maze.size:02}.json")
    host = PageHost(None, tmp_path / "Downloads", is_a_tablet=False)
    desktop = PageDesktop(Machine(31, host=host), host, Settings(), None, is_reload=True)
    assert [document.maze for document in desktop._application.edited] == mazes
