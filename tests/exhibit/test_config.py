"""The operator's settings."""

from pathlib import Path

import pytest

from labyrinth_app.cli import exhibit
from labyrinth_app.exhibit.scenes.catalogue import SCENES
from labyrinth_app.exhibit.settings_file import DEFAULTS, read_config
from riscos_compat.hosts import Scripted


@pytest.fixture
def config(tmp_path):
    def save(text, encoding="utf-8"):
        (path := tmp_path / "c.toml").write_bytes(text.encode(encoding))
        return path

    return save


def test_the_printed_defaults_are_the_defaults_also_from_notepad(labyrinth, config):
    printed = labyrinth("exhibit --print-config").out
    assert printed == DEFAULTS
    path = config(printed.replace("\n", "\r\n"), "utf-8-sig")
    assert read_config(path) == read_config(None) == read_config(config(""))
    assert labyrinth("exhibit --check --config", path).status == 0


def test_every_scene_is_shown():
    defaults = read_config(None)
    assert set(defaults.scenes) == set(SCENES)


def test_values_may_be_typed_loosely(config):
    loose = read_config(config('language = " DE"\nscenes = "Demo"\nidle_seconds = 30.0\nsizes.demo = 20.0'))
    assert loose == read_config(
        config('language = "de"\nscenes = ["demo"]\nidle_seconds = 30\nsizes.demo = [20]')
    )


def test_a_word_processors_marks_are_mapped(config):
    caption = "\r\n  \u201eWa\u0308nde\u201c \u2013 so geht\u2019s\u2026\r\n\tja\u2014\r\n"
    text = f'[captions.de]\r\ndemo = """{caption}"""'
    assert read_config(config(text)).languages[1].texts["captions"]["demo"] == '"Wände" - so geht\'s...\nja-'


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("idle = 5", '"idle" is unknown'),
        ("Language = 'de'", "did you mean language"),
        ("[sizes]\npace = 2", "move it above"),
        ("[captions.it]\ndemo = 'x'", "captions.it"),
        ("captions.en.dmeo = 'x'", "captions.en.dmeo"),
        ("sizes = [10, 20]", '"sizes" must be a table'),
        ("version = 4\nnew = 1", '"version" is 4'),
        ("language = de", "line 1"),
        ("language = 'it'", 'not "it"'),
        ("languages = ['en', 'EN']", "twice"),
        ("exit_chord = 'ctrl+'", "exit_chord"),
        ("exit_chord = 'pad_1+pad_2'", "keys of a keyboard"),
        ("keys.up = 'pad_01'", "pad_3"),
        ("[hours]\npace = 2", "move it above"),
        ("scenes = []", "at least one"),
        ("scenes = ['demo', 'walk']", 'not "walk"'),
        ("idle_seconds = 0", "idle_seconds"),
        ("pace = nan", "pace"),
        ("volume = true", "volume"),
        ("volume = 50", "from 0 to 1"),
        ("screen = -1", "screen"),
        ("sizes.demo = [20, 101]", "8 to 100, not 101"),
        ("sizes.demo = [[20]]", "sizes.demo"),
        ("sizes.walk = 26", "8 to 25"),
        ("captions.en.demo = 3", "text in quotes"),
        ("captions.en.demo = '5 ₽'", "U+20BD"),
        ("label.address = 'our site'", "label.address"),
        ("label.address = 'javascript:alert(1)'", "a web address"),
        ("cards.a.title = 'x'\ncards.a.seconds = 0", "cards.a.seconds"),
        ('captions.en.demo = "\\u0016\\u000c"', "U+0016"),
        ('captions.en.demo = "\\u007f"', "U+007F"),
        (f"captions.de.crash = '{'word ' * 41}'", "captions.de.crash cannot fit: it needs 9 lines"),
        (f"captions.de.crash = '{'w' * 26}'", "longer than a line of 25"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="deep"),
        pytest.param("#" * 100_001, "limit", id="huge"),
    ],
)
def test_a_bad_setting_is_named_before_anything_opens(labyrinth, config, monkeypatch, text, named):
    monkeypatch.delattr(exhibit, "open_window")
    assert named in labyrinth("exhibit --config", config(text)).refusal


def test_powershells_encoding_is_read_and_another_is_named(labyrinth, config):
    assert read_config(config("pace = 2", "utf-16")).pace == 2
    assert (
        "line 2 is not UTF-8" in labyrinth("exhibit --check --config", config("\n# Wände", "cp1252")).refusal
    )


def test_the_defaults_can_be_saved_but_replace_no_edited_file(labyrinth):
    assert labyrinth("exhibit --print-config c.toml") == (0, "", "")
    assert Path("c.toml").read_bytes() == DEFAULTS.encode()
    Path("c.toml").write_text("pace = 2")
    assert "exists already" in labyrinth("exhibit --print-config c.toml").refusal


def test_the_window_gets_the_volume_and_the_screen(labyrinth, config, monkeypatch):
    asked = []
    monkeypatch.setattr(exhibit, "open_window", lambda mode, options: asked.append(options) or Scripted())
    labyrinth("exhibit --config", config("volume = 0.2\nscreen = 1"))
    labyrinth("exhibit --windowed")
    assert [(each.volume, each.screen, each.fullscreen) for each in asked] == [
        (0.2, 1, True),
        (0.5, None, False),
    ]


def test_an_output_cannot_replace_the_config(labyrinth):
    Path("c.png").write_text("pace = 2")
    assert "named twice" in labyrinth("exhibit --headless --config c.png --screenshot c.png").refusal
