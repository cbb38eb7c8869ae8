"""The language signs, and a screen that nobody touches."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PIL.ImageSequence import Iterator

from labyrinth_app.exhibit.scenes.catalogue import SCENES
from labyrinth_app.exhibit.screen.canvas import WIDE
from riscos_compat import Key
from riscos_compat.hosts import click
from support.lettering import WHITE, find, has_heading, is_attracting
from support.long_runs import only

LAST_SIGN = click(620, 466)
TOUCH = 'input = "touch"\npace = 5\n'


def speaks(visitor, language):
    return is_attracting(visitor.sees, language, "invitation_touch")


@pytest.mark.parametrize("scene", only(["title", "demo", "listing", "history"], SCENES))
def test_one_tap_gives_the_scene_where_it_is_in_that_language(visit, scene):
    seen = []
    for languages, tap in (["de", "en"], LAST_SIGN), (["en", "de"], []):
        Path("c.toml").write_text(f'{TOUCH}scenes = "{scene}"\nlanguages = {languages}')

        @visit
        def _(visitor, tap=tap):
            yield from (4, tap)
            while visitor.now < 5:
                yield 0.001  # one frame
            assert speaks(visitor, "en")
            seen.append(visitor.sees[:450])

    assert np.array_equal(*seen)


@pytest.mark.parametrize("choice", [LAST_SIGN, Key.RIGHT, Key.LEFT, ["x", "3", "4"]])
def test_a_language_stays_for_a_whole_loop_and_no_scene_is_cut_short(visit, choice):
    cards = "".join(f'cards.{name} = {{ text = "Card {name}", seconds = 10 }}\n' for name in "abc")
    Path("c.toml").write_text(
        f"""{TOUCH}languages = ["de", "en"]\nidle_seconds = 3\nscenes = ["a", "b", "c"]\n{cards}"""
    )

    @visit
    def _(visitor):
        yield from (5, choice, 0.5)
        in_english = []
        while speaks(visitor, "en"):
            in_english += [name for name in "abc" if find(visitor.sees, f"Card {name}", style=WIDE)]
            yield 1
        assert speaks(visitor, "de")
        assert in_english[-30:] == [*"b" * 10, *"c" * 10, *"a" * 10]


def test_languages_without_room_for_a_sign_share_the_last(visit):
    for code in "pl", "cs":
        Path(f"{code}.toml").write_text(f'exhibit.demo = "In {code}"')
    Path("c.toml").write_text('scenes = "demo"\nlanguages = ["en", "de", "fr", "pl.toml", "cs.toml"]')

    @visit
    def _(visitor):
        for code in "pl", "cs", "pl":
            yield from (1, LAST_SIGN, 0.2)
            assert find(visitor.sees, f"In {code}", WHITE, WIDE)


def test_without_input_the_loop_plays_once_in_each_language_and_invites_nobody(labyrinth):
    def film(languages):
        Path("c.toml").write_text(f'input = "none"\npace = 10\nscenes = "demo"\nlanguages = {languages}')
        assert labyrinth("exhibit --config c.toml --headless --record f.gif --force").status == 0
        with Image.open("f.gif") as gif:
            frames = [(np.array(each.convert("RGB")), each.info["duration"]) for each in Iterator(gif)]
        return [picture for picture, _ in frames], sum(length for _, length in frames)

    _, one_long = film(["de"])
    pictures, two_long = film(["de", "en"])
    assert two_long == pytest.approx(2 * one_long, rel=0.2)
    assert (has_heading(pictures[1], "demo", "de"), has_heading(pictures[-1], "demo", "en")) == (True, True)
    assert not any(picture[456:].any() for picture in pictures[1:])


def test_without_input_a_press_does_nothing(visit):
    Path("c.toml").write_text('input = "none"\nscenes = "demo"')

    @visit
    def _(visitor):
        yield from (1, "x", Key.RIGHT, LAST_SIGN, 1)
        assert has_heading(visitor.sees, "demo")
