"""The attract loop."""

from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from labyrinth_app.exhibit import playlist
from labyrinth_app.exhibit.canvas import BODY, Canvas, Colour, Style
from labyrinth_app.exhibit.config import SMALLEST_SIZE, read_config
from labyrinth_app.exhibit.loop import exhibit
from labyrinth_app.exhibit.playlist import Playlists
from labyrinth_app.exhibit.scenes import SCENES
from labyrinth_app.exhibit.stage import Stage
from labyrinth_app.original.drawing import Draw_Lab
from riscos_compat import Key, Machine
from riscos_compat.hosts import Host, Scripted
from riscos_compat.vdu import GLYPHS, Rect, codes
from support import rgb
from support.lettering import WHITE, WORDS, YELLOW, find, has_count, has_heading


@pytest.fixture
def final_screen(labyrinth):
    def show(scene, settings=""):
        Path("c.toml").write_text(f'scenes = ["{scene}"]\n{settings}', encoding="utf-8")
        assert labyrinth("exhibit --config c.toml --headless --screenshot s.png") == (0, "", "")
        return rgb("s.png")

    return show


class CarefulCanvas(Canvas):
    """Fails when text is partly covered, or written over other text."""

    def __init__(self, machine):
        super().__init__(machine)
        self.vdu, self.texts = machine.vdu, []

    def fill(self, area, colour):
        self.check()
        covered = area.slices
        self.texts = [each for each in self.texts if each[1][covered].sum() < each[1].sum()]
        super().fill(area, colour)

    def text(self, area, text, colour, style=BODY, align=0):
        super().text(area, text, colour, style, align)
        Canvas(alone := Machine(headless=True)).text(area, text, Colour.BLACK, style, align)
        if style.across < 7:  # the title lies on its shadow
            self.texts.append((text, ink := alone.vdu.pixels > 0, colour))
            assert not any((ink & other).any() for _, other, _ in self.texts[:-1]), text

    def check(self):
        for text, ink, colour in self.texts:
            assert (self.vdu.pixels[ink] == colour).all(), text


def careful_stage(machine, language):
    stage = Stage(machine, replace(read_config(None), language=language, pace=10))
    stage.canvas = CarefulCanvas(machine)
    return stage


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("scene", [scene for scene in SCENES if scene != "crash"])
def test_no_text_of_a_scene_is_clipped_or_covered(scene, language):
    with Machine(host=Host()) as machine:
        SCENES[scene](stage := careful_stage(machine, language))
    stage.canvas.check()
    assert len(stage.canvas.texts) >= 6


@pytest.mark.parametrize("language", WORDS)
def test_no_text_of_a_visitors_screen_is_clipped_or_covered(language, caplog):
    paused_run = ("1", 0.1, *"20\r ", 1, Key.ESCAPE, 0.5, Key.ESCAPE, 0.5)
    script = Scripted("x", *paused_run, "2", Key.DOWN, Key.RETURN, 0.1)

    def forget(command):
        if command[0] == codes.DEFAULT_WINDOWS:  # before a clearing of the whole screen
            stage.canvas.texts.clear()

    with Machine(host=script) as machine, machine.each_command(forget):
        exhibit(stage := careful_stage(machine, language), ["title"])
    stage.canvas.check()
    assert WORDS[language]["walked"] in [text for text, *_ in stage.canvas.texts]
    assert not caplog.records


def test_every_character_is_the_fonts_own_enlarged():
    text, style = "".join(map(chr, GLYPHS)).replace("\xa0", "").replace(" ", ""), Style(2, 3)
    for start in range(0, len(text), 40):
        Canvas(machine := Machine(headless=True, palette="bbc")).text(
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
    _, seed, maze = Playlists(read_config(None).sizes).pick(scene)
    screen = final_screen(scene)
    assert has_heading(screen, scene)
    assert find(screen, f"Seed {seed} · Size {maze.size} ", WHITE)
    (result,) = labyrinth(f"run --headless --json --rounds 1 --seed {seed} {options}").json
    assert result["outcome"] == {"crash": "stack-overflow", "right-hand": "loop"}.get(scene, "found")
    assert all(has_count(screen, counter, result[key]) for counter, key in counters.items())
    if scene == "compare":
        assert find(screen, f"{result['path_length'] - result['shortest_length']} steps longer", WHITE)


def test_a_museums_captions_leave_the_credit_and_the_labels_standing(final_screen):
    settings = 'language = "de"\npace = 10\n[captions.de]\ntitle = "Saal 3"\ncrash = "Saal 4"'
    title, crash = final_screen("title", settings), final_screen("crash", settings)
    assert find(title, "Saal 3", WHITE)
    assert find(title, "Stefan Tomlik", (0xFF, 0xBB, 0), Style(3, 3))
    assert find(title, "Rekonstruktion", YELLOW)
    assert find(crash, "Saal 4")
    assert find(crash, "(nachgestellt)", WHITE)


@pytest.mark.parametrize("size", [SMALLEST_SIZE, 37, 80, 100])
def test_the_walker_never_rubs_out_a_wall(final_screen, size):
    after = final_screen("right-hand", f"sizes.right-hand = {size}")
    with Machine(host=Host()) as machine:
        stage = Stage(machine, read_config(Path("c.toml")))
        Draw_Lab(stage.field.grid(size), stage.playlists.pick("right-hand").maze.to_pascal())
    walls = machine.vdu.pixels == Colour.BLACK
    assert walls.sum() > 2000
    assert not after[walls].any()


@pytest.mark.parametrize("scene", ["demo", "compare", "kruskal", "right-hand"])
def test_every_size_has_a_maze_worth_watching(scene):
    sizes = range(SMALLEST_SIZE, 101)
    playlists = Playlists({scene: sizes})
    assert [playlists.pick(scene).maze.size for _ in sizes] == list(sizes)


def test_a_playlist_that_runs_dry_starts_again(monkeypatch):
    first = Playlists({"demo": [20]}).pick("demo")
    monkeypatch.setitem(playlist._WORTH_WATCHING, "demo", lambda maze, order: maze.w == first.maze.w)
    playlists = Playlists({"demo": [20]})
    assert [playlists.pick("demo").seed for _ in range(3)] == [first.seed] * 3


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
