"""A curator's own cards, the history's quotations, and the wall label."""

import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import uniform_filter

from labyrinth_app.exhibit.screen.canvas import WIDE
from labyrinth_app.exhibit.settings_file import read_config
from labyrinth_app.mazes import generate
from labyrinth_app.messages import LANGUAGES, messages
from support import rgb
from support.lettering import WHITE, find, has_heading, is_attracting
from support.picks import first_pick
from support.visitor import Visitor

RED, BLUE = (255, 0, 0), (0, 0, 255)


def settings(text):
    (path := Path("c.toml")).write_text(text, "utf-8")
    return path


@pytest.fixture
def shown(labyrinth):
    def show(card, before=""):
        settings(f'scenes = "ours"\n{before}\n[cards.ours]\n{card}')
        assert labyrinth("exhibit --config c.toml --headless --screenshot s.png") == (0, "", "")
        return rgb("s.png")

    return show


@pytest.mark.parametrize(
    ("name", "mode", "size"),
    [
        ("r.png", "RGB", (1, 1)),
        ("r.gif", "P", (300, 200)),
        ("r.tif", "CMYK", (900, 2000)),
        ("r.tga", "RGBA", (64, 48)),
    ],
)
def test_a_picture_of_plain_red_is_large_and_that_very_red(shown, name, mode, size):
    Image.new("RGB", size, RED).convert(mode).save(name)
    screen = shown(f'picture = "{name}"')
    assert ((screen == RED).all(axis=2).mean() > 0.3, is_attracting(screen)) == (True, True)


def test_a_photo_is_turned_by_its_exif_orientation(shown):
    stored = Image.new("RGB", (200, 100), BLUE)
    stored.paste(RED, (0, 0, 100, 100))
    exif = Image.Exif()
    exif[0x0112] = 6  # its left side is the top
    stored.save("p.jpg", exif=exif)
    screen = shown('picture = "p.jpg"').astype(int)
    seen = [screen[100, 320], screen[350, 320], screen[227, 150]]
    assert np.abs(np.array(seen) - [RED, BLUE, (0, 0, 0)]).max() < 40


def test_from_a_step_back_a_pictures_colours_are_its_own(shown):
    down, across = np.mgrid[0:1:454j, 0:1:640j]
    picture = (255 * np.dstack([across, down, (1 - across) * (0.3 + 0.4 * down)])).astype(np.uint8)
    Image.fromarray(picture).save("p.png")
    error = shown('picture = "p.png"')[:454].astype(float) - picture
    assert np.abs(uniform_filter(error, (5, 5, 1))).mean() < 3
    assert np.abs(error).mean() < 17  # which is one step of a gun


def test_what_is_transparent_is_white_and_a_sliver_still_shows(shown):
    Image.new("RGBA", (3000, 1)).save("p.png")
    assert (shown('picture = "p.png"')[:454] == WHITE).all(axis=2).sum() == 640


@pytest.mark.parametrize(
    "card",
    [
        'title = "A3000"\ntext.en = "A gift"\ntext.de = "Ein Geschenk für {uns}"',
        'title = "A3000"\ntext = "A gift"\n[cards.ours.de]\ntext = "Ein Geschenk für {uns}"',
        'title.en = "A3000"\n[cards.ours.text]\nde = "Ein Geschenk für {uns}"\nfr = "Un don"',
    ],
)
@pytest.mark.parametrize("has_picture", [False, True])
def test_texts_come_in_the_visitors_language(shown, card, has_picture):
    Image.new("RGB", (4, 3), RED).save("p.png")
    screen = shown(('picture = "p.png"\n' if has_picture else "") + card, 'language = "de"')
    assert find(screen, "A3000", WHITE, WIDE)
    text = "Ein Geschenk für {uns}"
    assert find(screen, text, WHITE) if has_picture else find(screen, text, style=WIDE)


def test_texts_that_fill_their_room_are_shown_whole(shown):
    Image.new("RGB", (4, 3), RED).save("p.png")
    alone = "\\n".join(f"{row:02}".ljust(38, "W") for row in range(16))
    beside = "\\n".join(f"{row:02}".ljust(25, "W") for row in range(22))
    assert find(shown(f'title = "{"W" * 38}"\ntext = "{alone}"'), alone[-38:], style=WIDE)
    assert find(shown(f'picture = "p.png"\ntext = "{beside}"'), beside[-25:], WHITE)


def test_a_card_has_its_credit_a_euro_sign_and_a_word_that_is_broken_at_its_soft_hyphen(shown):
    Image.new("RGB", (4, 3), RED).save("p.png")
    text = "Für 5 € im Heim\xadcomputer\xadmuseums\xadladen"
    screen = shown(f'picture = "p.png"\ncredit = "Photo: our archive"\ntext = "{text}"')
    for line in "Photo: our archive", "Für 5 € im Heimcomputer- ", "museumsladen ":
        assert find(screen, line, WHITE), line


def test_a_screenshot_with_oblong_pixels_has_its_true_shape(shown):
    Image.new("RGB", (640, 256), RED).save("p.png")
    rows, columns = np.nonzero((shown('picture = "p.png"') == RED).all(axis=2))
    assert np.ptp(columns) / np.ptp(rows) == pytest.approx(640 / 512, abs=0.01)


def test_a_visitor_who_interrupts_a_picture_gets_the_menu_in_its_own_colours(labyrinth):
    Image.new("RGB", (4, 3), RED).save("p.png")
    settings('scenes = ["Scale"]\n[cards.scale]\npicture = "p.png"')

    def steps(visitor):
        yield from (1, "x", 0.1)
        assert has_heading(visitor.sees, "menu")
        assert (tuple(visitor.sees[45, 5]), visitor.display.vdu.mode.number) == ((0xEE, 0xEE, 0xBB), 27)

    assert labyrinth("exhibit --config c.toml", host=Visitor(steps)) == (0, "", "")


def test_the_check_names_every_text_and_picture_at_fault(labyrinth):
    Path("notes.png").write_text("no picture")
    Path("notes.txt").write_text("no picture")
    Image.new("1", (8000, 8000)).save("huge.png")
    with Path("heavy.jpg").open("wb") as file:
        file.truncate(50_000_001)
    pictures = {"b": "lost.jpg", "c": "notes.png", "d": "huge.png", "e": "heavy.jpg", "f": "notes.txt"}
    settings(
        f'cards.a.title = "{"word " * 9}"\ncards.a.text.de = "{"word " * 130}"\ncards.g = {{}}\n'
        + "".join(f'cards.{name}.picture = "{file}"\n' for name, file in pictures.items())
    )
    faults = labyrinth("exhibit --check --config c.toml").refusals
    expected = [
        "cards.a.title cannot fit",
        "cards.a.text.de cannot fit",
        "cards.g has no title",
        "cards.b.picture: cannot use lost.jpg",
        "damaged",
        "limit of 60,000,000",
        "limit of 50 MB",
        "no picture that Pillow opens",
    ]
    assert all(words in fault for words, fault in zip(expected, faults, strict=True))


def test_the_check_tells_of_a_language_that_a_card_lacks_and_of_a_card_that_is_not_shown(labyrinth):
    out = labyrinth("exhibit --check --config", settings('cards.ours.text.en = "A gift"')).out
    assert ('cards.ours.text lacks "de", and shows "en"' in out, "never shown" in out) == (True, True)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('cards.Demo.title = "x"', 'a scene "Demo" already'),
        ('cards.a.titel = "x"', "did you mean title"),
        ('cards.a.text.it = "x"', "cards.a.text.it"),
        ('cards.a.text.de = "x"\ncards.a.de.text = "y"', "keep one"),
        ('[cards]\ntitle = "x"', "[cards.NAME]"),
        ('[cards.a]\ntitle = "x"\nscenes = "a"', "move it above"),
        ('scenes = "b"\ncards.a.title = "x"', '"a", not "b"'),
    ],
)
def test_a_card_that_is_set_down_wrongly_is_refused(labyrinth, text, named):
    assert named in labyrinth("exhibit --check --config", settings(text)).refusal


def test_no_output_replaces_a_cards_picture(labyrinth):
    Image.new("RGB", (4, 3), RED).save("p.png")
    settings('cards.a.picture = "p.png"')
    assert "p.png" in labyrinth("exhibit --config c.toml --headless --screenshot p.png").refusal


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_quotation_is_marked_as_tomliks_and_a_translation_as_ours(labyrinth, language):
    settings(f'scenes = "history"\nlanguage = "{language}"')
    labyrinth("exhibit --config c.toml --headless --screenshot s.png")
    credit = messages(language)["history"]["credit"].splitlines()
    assert all(find(rgb("s.png"), line) for line in credit)
    assert ("Stefan Tomlik" in credit[0], len(credit)) == (True, 1 if language == "de" else 2)


def test_the_wall_label_has_the_exhibits_languages_and_a_museums_text_stays_text(labyrinth):
    Path("pl.toml").write_text('label.invitation = "<b>Spróbuj</b> & 迷路"', "utf-8")
    config = settings('languages = ["pl.toml", "fr"]')
    assert labyrinth("exhibit --print-label l.html --config", config) == (0, "", "")
    page = Path("l.html").read_text("utf-8")
    assert re.findall(r'<section lang="(\w+)"', page) == [each.code for each in read_config(config).languages]
    assert ("&lt;b&gt;Spróbuj&lt;/b&gt; &amp; 迷路" in page, "une reconstitution" in page) == (True, True)
    command = re.search("<code>labyrinth (.*?)</code>", page)[1]
    assert labyrinth(f"{command} --headless --rounds 1 --json").json[0]["outcome"] == "found"
    assert "--force" in labyrinth("exhibit --print-label l.html").refusal
    assert ".html" in labyrinth("exhibit --print-label l.pdf").refusal


def test_the_labels_code_leads_to_the_pictured_maze_on_the_museums_site(labyrinth):
    settings('[label]\nname = "A & B"\ntext.de = "<Leihgabe>"\naddress = "example.org/maze/"')
    assert labyrinth("exhibit --print-label l.html --config c.toml") == (0, "", "")
    page = Path("l.html").read_text("utf-8")
    assert all(text in page for text in ("A &amp; B", "&lt;Leihgabe&gt;", ">https://example.org/maze/<"))
    code = rgb(BytesIO(b64decode(re.search('base64,(.*?)"', page)[1])))
    address, *_ = cv2.QRCodeDetector().detectAndDecode(code)
    _, seed, maze = first_pick("title")
    assert address == f"https://example.org/maze/?show=demo&size={maze.size}&seed={seed}"
    assert generate(maze.size, seed) == maze
