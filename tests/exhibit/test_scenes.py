"""The attract loop."""

import re
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import binary_opening

from labyrinth_app.exhibit.loop import exhibit
from labyrinth_app.exhibit.playlist import Playlists, Wish
from labyrinth_app.exhibit.scenes.catalogue import SCENES
from labyrinth_app.exhibit.screen.canvas import LARGE, Canvas, Style
from labyrinth_app.exhibit.settings.texts import ROOMS, printed, shipped
from labyrinth_app.exhibit.settings_file import SMALLEST_SIZE, read_config
from labyrinth_app.exhibit.showing import draw_ways, thick_board
from labyrinth_app.exhibit.stage import Stage
from labyrinth_app.mazes import Profile, shortest_path
from riscos_compat import Key, Machine
from riscos_compat.hosts import Host, Scripted
from riscos_compat.vdu import GLYPHS, Rect, codes
from riscos_compat.wimp import Colour
from support import rgb
from support.lettering import NAVY, WHITE, WORDS, YELLOW, find, has_count, has_heading, is_attracting
from support.long_runs import long
from support.picks import first_pick
from support.visitor import Visitor, arrows_along


@pytest.fixture
def final_screen(labyrinth):
    def show(scene, settings=""):
        Path("c.toml").write_text(f'scenes = ["{scene}"]\n{settings}', encoding="utf-8")
        assert labyrinth("exhibit --config c.toml --headless --screenshot s.png") == (0, "", "")
        return rgb("s.png")

    return show


class CarefulCanvas(Canvas):
    """Fails when text is partly covered, or written over other text."""

    def __init__(self, machine, palette):
        super().__init__(machine, palette)
        self.vdu, self.texts, self.seen = machine.vdu, [], set()

    def fill(self, area, colour):
        self.texts = [each for each in self.texts if each[1].within(area) != each[1]]
        super().fill(area, colour)

    def write(self, area, text, *how, **more):
        self.seen.add(text)
        super().write(area, text, *how, **more)

    def text(self, x, y, text, colour=Colour.BLACK, scale=(1, 2)):
        super().text(x, y, text, colour, scale)
        box = Rect.sized(x, y, 8 * scale[0] * len(text), 8 * scale[1])
        assert box.within(self.area) == box
        if scale[0] < 3 and not (text.isdigit() and box.x0 < 420):  # those lie on shadows and in the maze
            assert [other for other, place, *_ in self.texts if place.within(box).area] == [], text
            self.texts.append((text, box, self.vdu.pixels[box.slices] == colour, colour))

    def check(self):
        for text, box, ink, colour in self.texts:
            assert (self.vdu.pixels[box.slices][ink] == colour).all(), text


def full_of_polish(folder):
    """A file in which every text fills all its room."""
    texts = shipped("en").texts
    for section, rooms in ROOMS.items():
        for _, columns, lines, keys in rooms if section not in ("page", "label") else ():
            for key in keys.split():
                first = " ".join(re.findall(r"\{\w+\}", texts[section][key]))
                spare = columns - len(re.sub(r"\{\w+\}", "99999", first.replace("{seed}", "9" * 10)))
                words = "Żółćgęśląjaźń" * 9
                texts[section][key] = "\n".join([first + words[:spare]] + [words[:columns]] * (lines - 1))
    (folder / "pl.toml").write_text(printed(texts), "utf-8")
    return "pl.toml"


def careful_stage(machine, folder, language, kind="all"):
    name = full_of_polish(folder) if language == "pl" else language
    (path := folder / "c.toml").write_text(f'languages = "{name}"\npace = 10\ninput = "{kind}"')
    with mock.patch("labyrinth_app.exhibit.stage.Canvas", CarefulCanvas):
        return Stage(machine, read_config(path))


def scene_in(scene, language):
    """One case. The suite runs the slowest scenes only in "pl", whose texts fill all their room."""
    is_repeated = scene in ("crash", "kruskal", "listing") and language != "pl"
    return long(scene, language) if is_repeated else (scene, language)


@pytest.mark.parametrize(
    ("scene", "language"), [scene_in(scene, language) for scene in SCENES for language in [*WORDS, "pl"]]
)
def test_no_text_of_a_scene_is_clipped_or_covered(tmp_path, scene, language):
    with Machine(host=Host()) as machine:
        stage = careful_stage(machine, tmp_path, language)
        with mock.patch.object(stage, "hold", lambda seconds: stage.canvas.check()):
            SCENES[scene](stage)
    assert len(stage.canvas.seen) >= 5


@pytest.mark.parametrize(
    ("language", "kind"),
    [("en", "all"), ("pl", "all"), ("pl", "touch"), *(long(code, "all") for code in WORDS if code != "en")],
)
def test_no_text_of_a_visitors_screen_is_clipped_or_covered(tmp_path, language, kind, caplog):
    class Forgetful(Machine):
        def write(self, data, **how):
            if data[:1] == bytes([codes.DEFAULT_WINDOWS]):  # before a clearing of the whole screen
                stage.canvas.texts.clear()
            super().write(data, **how)

    def steps():
        paths = [shortest_path(first_pick(f"level_{level}").maze) for level in (1, 2, 3)]
        races = [
            "1",
            *arrows_along(paths[0]),
            3,
            Key.ESCAPE,
            "2",
            "2",
            *arrows_along(paths[1][:2] * 20),
            Key.RETURN,
            Key.ESCAPE,
            "2",
        ]
        run = (
            "1",
            "1",
            Key.RETURN,
            "2",
            "0",
            Key.RETURN,
            " ",
            1,
            " ",
            3,
            "y",
            " ",
            0.5,
            Key.ESCAPE,
            Key.ESCAPE,
        )
        for step in "x", *run, "2", *races, "3", Key.RETURN:
            yield from (step, 0.7 if step in (Key.ESCAPE, Key.RETURN, "1", "2") else 0.02)
            stage.canvas.check()

    with Forgetful(host=Scripted(steps())) as machine:
        exhibit(stage := careful_stage(machine, tmp_path, language, kind), ["title"])
    assert {
        stage.words[key] for key in ("won", "rival_done", "compass", "escape", "found")
    } < stage.canvas.seen
    assert not caplog.records


def test_at_size_100_rings_show_where_the_ends_are(final_screen):
    screen = final_screen("demo", "sizes.demo = 100\npace = 10")[44:448, :420]
    assert min((screen == colour).all(axis=2).sum() for colour in ((0, 0xCC, 0), (0xDD, 0, 0))) > 100


@pytest.mark.parametrize("scene", ["title", "explain", "listing", "compare", "kruskal", "right-hand"])
def test_walls_in_the_exhibits_own_scenes_are_3_pixels_thick(final_screen, scene):
    place = {"title": np.s_[190:430, 80:320], "listing": np.s_[188:286, 440:636]}.get(
        scene, np.s_[40:450, :418]
    )
    black = (final_screen(scene, "pace = 10")[place] == 0).all(axis=2)
    assert black.sum() > 1500
    assert binary_opening(black, np.ones((3, 3))).sum() > 0.95 * black.sum()  # the rest are digits and discs


def test_the_title_has_no_hourglass_and_the_border_is_the_headers_blue(labyrinth):
    def steps(visitor):
        for _ in range(12):
            yield 1
            assert np.array_equal(visitor.picture(), visitor.sees)
            assert visitor.display.vdu.border == NAVY

    Path("c.toml").write_text('scenes = "title"')
    assert labyrinth("exhibit --config c.toml", host=Visitor(steps)) == (0, "", "")


@pytest.mark.parametrize(("languages", "signs"), [('"en"', []), ('["en", "fr", "nl"]', ["EN", "FR", "NL"])])
def test_the_invitation_is_the_largest_text_and_a_sign_names_each_language(final_screen, languages, signs):
    screen = final_screen("demo", f"pace = 10\nlanguages = {languages}")
    assert is_attracting(screen)
    assert not find(screen, WORDS["en"]["demo"], WHITE, LARGE)
    assert [code for code in ("EN", "DE", "FR", "NL") if find(screen[450:], code, WHITE, LARGE)] == signs[1:]
    assert (screen[456:478, 522:556] == WHITE).all(axis=2).any() == bool(signs)  # the first is lit


def test_every_character_is_the_fonts_own_enlarged():
    text, style = "".join(map(chr, GLYPHS)).translate(dict.fromkeys(b" \xa0\xad")), Style(2, 3)
    for start in range(0, len(text), 40):
        Canvas(machine := Machine(headless=True, palette="bbc")).write(
            Rect.sized(0, 0, 640, 24), text[start : start + 40], Colour.BLACK, style
        )
        assert find(machine.vdu.palette[0][machine.vdu.pixels[:24]], text[start : start + 40], WHITE, style)


@pytest.mark.parametrize(
    ("scene", "options", "counters"),
    [
        ("demo", "--size 12", {"visited": "visited", "length": "path_length"}),
        ("kruskal", "--size 20 --maze kruskal", {"visited": "visited", "length": "path_length"}),
        ("compare", "--size 20", {"length_1995": "path_length"}),
        ("crash", "--size 100 --stack-limit 1200", {"depth": "max_depth"}),
        ("right-hand", "--size 16 --solver right-hand", {}),
    ],
)
def test_the_seed_and_size_on_screen_give_the_same_run_at_home(
    labyrinth, final_screen, scene, options, counters
):
    _, seed, maze = first_pick(scene)
    screen = final_screen(scene, "pace = 10")
    assert has_heading(screen, scene)
    assert find(screen, f"Seed {seed} · Size {maze.size} ", WHITE)
    (result,) = labyrinth(f"run --headless --json --rounds 1 --seed {seed} {options}").json
    assert result["outcome"] == {"crash": "stack-overflow", "right-hand": "loop"}.get(scene, "found")
    assert all(has_count(screen, counter, result[key]) for counter, key in counters.items())
    if scene == "compare":
        assert find(screen, f"{result['path_length'] - result['shortest_length']} steps more", WHITE)


def test_a_museums_captions_leave_the_credit_and_the_labels_standing(final_screen):
    settings = 'language = "de"\npace = 10\n[captions.de]\ntitle = "Saal 3"\ncrash = "Saal 4"'
    title, crash = final_screen("title", settings), final_screen("crash", settings)
    assert find(title, "Saal 3", WHITE)
    assert find(title, "Stefan Tomlik", (0xFF, 0xBB, 0), Style(3, 3))
    assert find(title, "Rekonstruktion", YELLOW)
    assert find(crash, "Saal 4")
    assert find(crash, "(nachgestellt)", WHITE)


@pytest.mark.parametrize("size", [SMALLEST_SIZE, 37, 80, long(100)])
def test_the_walker_never_rubs_out_a_wall(final_screen, size):
    after = final_screen("right-hand", f"sizes.right-hand = {size}")
    with Machine(host=Host()) as machine:
        stage = Stage(machine, read_config(Path("c.toml")))
        draw_ways(stage, thick_board(size), first_pick("right-hand", size).maze)
    walls = machine.vdu.pixels == Colour.BLACK
    assert walls.sum() > 2000
    assert {*map(tuple, after[walls])} <= {
        (0, 0, 0),
        *[(0, 0xCC, 0), (0xDD, 0, 0)] * (size > 33),
    }  # the rings


@pytest.mark.parametrize("scene", ["demo", "compare", "kruskal", "right-hand"])
def test_small_and_large_sizes_have_a_maze_worth_watching(scene):
    sizes = [*range(SMALLEST_SIZE, 31), 50, 99, 100]  # it is the small ones that seldom have one
    playlists, wish = Playlists(Profile()), SCENES[scene].wish({scene: sizes})
    assert [playlists.pick(wish).maze.size for _ in sizes] == list(sizes)


def test_a_playlist_that_runs_dry_starts_again():
    first = first_pick("demo", 20)
    playlists, wish = Playlists(Profile()), Wish("demo", lambda maze, order: maze.w == first.maze.w, [20])
    assert [playlists.pick(wish).seed for _ in range(3)] == [first.seed] * 3


def test_a_failing_scene_is_logged_and_skipped(labyrinth, monkeypatch):
    monkeypatch.setitem(SCENES, "title", lambda stage: 1 / 0)
    status, _, err = labyrinth("exhibit --headless --duration 2 --screenshot s.png")
    assert (status, len(err.splitlines())) == (0, 1)
    assert "title" in err
    assert has_heading(rgb("s.png"), "demo")


def test_if_every_scene_fails_it_ends(labyrinth, monkeypatch):
    for scene in SCENES:
        monkeypatch.setitem(SCENES, scene, lambda stage: 1 / 0)
    status, _, err = labyrinth("exhibit --headless --duration 100")
    assert status == 1
    assert "every scene" in err.splitlines()[-1]


def test_a_recording_lasts_the_duration_and_repeats_exactly(labyrinth):
    for name in "a.gif", "b.gif":
        assert labyrinth("exhibit --headless --duration 4 --record", name).status == 0
    assert Path("a.gif").read_bytes() == Path("b.gif").read_bytes()
    with Image.open("a.gif") as film:
        lengths = [film.seek(frame) or film.info["duration"] for frame in range(film.n_frames)]
    assert sum(lengths) == pytest.approx(4000, abs=80)
