"""`identify --source`. The sources and their screens are in `tests/data/likely-sources`."""

import json
import random
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from labyrinth_app.evidence.identify.by_source import playing, search
from labyrinth_app.mazes import Profile, load_profile, save_profile
from support import DATA, ROOT, rgb
from support.long_runs import only
from support.pictures import forum_jpeg, photo
from support.screens import photograph

LIKELY = DATA / "likely-sources"
NAMES = "03", "04", "07", "10", "11", "12"
OURS = ROOT / "original_notes/Labyrinth.pas"


def identify(labyrinth, picture, name, options=""):
    source = LIKELY / f"{name}.pas" if name in NAMES else name
    return labyrinth(f"identify --save-profile p.json {options} --source", source, picture)


def formula():
    found = load_profile("p.json")
    return [found.multiplier, found.increment, found.modulus]


def screenshot(labyrinth, source, size, profile, options=""):
    save_profile(profile, "true.json")
    labyrinth(
        f"pascal --headless --profile true.json --screenshot s.png {options}", source, stdin=f"{size}\n"
    )
    return "s.png"


@pytest.mark.parametrize("name", NAMES)
def test_the_profile_draws_the_second_screen_exactly(labyrinth, name):
    truth = json.loads((LIKELY / f"{name}.json").read_text())
    options = ""
    if not truth["published"]:
        outcome = identify(labyrinth, LIKELY / f"{name}.png", name)
        assert (outcome.status, "draws this kind of picture" in outcome.out, "--lcg" in outcome.out) == (
            1,
            True,
            True,
        )
        options = "--lcg " + ",".join(map(str, truth["lcg"]))
    assert identify(labyrinth, LIKELY / f"{name}.png", name, options).status == 0
    labyrinth(
        "pascal --headless --profile p.json --screenshot s.png",
        LIKELY / f"{name}.pas",
        stdin=f"{truth['size']}\ny\nn\n",
    )
    assert np.array_equal(rgb("s.png"), rgb(LIKELY / f"{name}-second.png"))


def test_a_rival_is_named_until_the_second_maze_decides(labyrinth):
    assert "fits as well" in identify(labyrinth, LIKELY / "03.png", "03").out
    assert "rnd_bits" not in load_profile("p.json").proved
    (found,) = labyrinth(
        "identify --json --source", *(LIKELY / f"03{end}" for end in (".pas", ".png", "-second.png"))
    ).json
    assert (found["rivals"], "rnd_bits" in found["profile"]["proved"]) == ([], True)


@pytest.mark.parametrize(
    "pair", only([("04", "10"), ("07", "11"), ("12", "03")], among=permutations(NAMES, 2)), ids=str
)
def test_a_picture_of_another_source_is_no_match(labyrinth, pair):
    picture, source = pair
    assert identify(labyrinth, LIKELY / f"{picture}.png", source).status == 1
    assert not Path("p.json").exists()


def test_the_same_maze_in_another_look_is_no_match(labyrinth):
    labyrinth("run --headless --size 12 --screenshot s.png")
    picture = Image.open("s.png").convert("RGB")
    assert identify(labyrinth, "s.png", OURS).status == 0
    Path("p.json").unlink()
    picture.putpixel((3, 240), (255, 0, 0))
    picture.save("s.png")
    outcome = identify(labyrinth, "s.png", OURS)
    assert (outcome.status, "1 pixel of s.png differs" in outcome.out) == (1, True)


@pytest.mark.parametrize(
    "profile",
    [
        Profile(multiplier=4521, increment=777, range="round", value="before"),
        Profile(multiplier=4523, increment=0),
    ],
)
def test_a_generator_from_no_book_is_found_by_the_sweep(labyrinth, profile):
    assert identify(labyrinth, screenshot(labyrinth, LIKELY / "11.pas", 14, profile), "11").status == 0
    found = load_profile("p.json")
    assert (found.formula, found.value) == (profile.formula, profile.value)


def test_a_source_that_cannot_be_learnt_is_played_with_each_until_its_first_wrong_wall(
    labyrinth, monkeypatch
):
    text = (LIKELY / "07.pas").read_text("latin-1")
    odd = text.replace("Random(0, max-1, seed)", "(Random(0, 99, seed) + Random(0, 99, seed)) Mod max")
    Path("odd.pas").write_text(odd, "latin-1")
    runs = []
    play = search.play
    monkeypatch.setattr(search, "play", lambda *given: runs.append(play(*given)) or runs[-1])
    picture = screenshot(labyrinth, "odd.pas", 12, Profile(multiplier=69069, increment=1, modulus=2**32))
    assert (identify(labyrinth, picture, "odd.pas").status, formula()) == (0, [69069, 1, 2**32])
    assert sum(run.has_a_wrong_wall for run in runs) > 200


@pytest.mark.parametrize(("mode", "palette"), [(12, "desktop"), (20, "bbc")])
def test_a_screenshot_tells_the_mode_and_the_palette(labyrinth, mode, palette):
    picture = screenshot(labyrinth, OURS, 10, Profile(mode=mode, palette=palette))
    assert identify(labyrinth, picture, OURS).status == 0
    assert (load_profile("p.json").mode, load_profile("p.json").palette) == (mode, palette)


@pytest.mark.parametrize("has_a_title_bar", [False, True])
def test_an_emulators_window_with_a_pointer(labyrinth, has_a_title_bar):
    screen = Image.open(LIKELY / "07.png").convert("RGB")
    ImageDraw.Draw(screen).rectangle((200, 100, 214, 112), "#0ff", "#009")
    photograph(np.asarray(screen), "s.png", scale=(1, 2), border=((30, 35), (40, 21)), colour=(0, 0, 0))
    if has_a_title_bar:
        window = Image.open("s.png").convert("RGB")
        ImageDraw.Draw(window).rectangle((0, 0, window.width, 18), "#abc")
        window.save("s.png")
    (found,) = identify(labyrinth, "s.png", "07", "--json").json
    assert (found["verdict"], found["pictures"][0]["proof"]) == ("match", "screen")


def test_letters_count_only_with_a_font(labyrinth):
    Path("font").write_bytes(b"".join(bytes([23, code, *[code] * 8]) for code in range(33, 256)))
    picture = screenshot(labyrinth, OURS, 10, Profile(), "--font font")
    assert [identify(labyrinth, picture, OURS, options).status for options in ("", "--font font")] == [0, 0]
    assert identify(labyrinth, screenshot(labyrinth, OURS, 10, Profile()), OURS, "--font font").status == 1


@pytest.mark.parametrize("spoil", only([photo], among=[photo, forum_jpeg]))
@pytest.mark.parametrize("name", only(["04"], among=NAMES[:5]))
def test_a_photo(labyrinth, name, spoil):
    Path("photo.jpg").write_bytes(spoil(rgb(LIKELY / f"{name}.png"), random.Random(1)))
    (found,) = identify(labyrinth, "photo.jpg", name, "--json").json
    assert (found["verdict"], found["pictures"][0]["proof"]) == ("match", "maze")
    assert formula() == (
        json.loads((LIKELY / f"{name}.json").read_text())["lcg"] or [1103515245, 12345, 2**32]
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("writeln('Hallo')", "draws no field"),
        ("while true do", "not come to an end"),
        ("write(1 div (1 - 1))", "zero"),
    ],
)
def test_a_source_that_draws_no_maze(labyrinth, monkeypatch, text, said):
    monkeypatch.setattr(playing, "_PATIENCE", 0.2)
    Path("p.pas").write_text(f"program p; begin {text} end.")
    outcome = identify(labyrinth, LIKELY / "10.png", "p.pas")
    assert (outcome.status, "does not draw this kind" in outcome.out, said in outcome.out) == (1, True, True)
