"""`labyrinth compare`, and the files that it reads."""

import random
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from labyrinth_app.evidence.compare.commands import in_basic
from riscos_compat import Vdu
from riscos_compat.files import decode_sprite, encode_sprite, sprite_names
from riscos_compat.vdu import MODES, codes
from support import DATA, rgb
from support.long_runs import long
from support.screens import photograph

NONE, UNEVEN = ((0, 0), (0, 0)), ((31, 41), (17, 27))


@pytest.fixture
def screen(labyrinth):
    """A mode 12 screen on black, so that a black border cannot be told from it."""
    labyrinth("run --headless --size 12 --mode 12 --palette bbc --screenshot ours.png --spool spool")
    labyrinth("replay spool --headless --screenshot sprite,ff9")
    Path("sprite,ff9").rename("sprite")
    return rgb("ours.png")


@pytest.mark.parametrize("ours", ["ours.png", "sprite", "spool"])
@pytest.mark.parametrize(
    ("name", "scale", "border", "colour"),
    [
        ("t.gif", (1, 1), NONE, (0, 0, 0)),
        ("t.bmp", (1, 2), UNEVEN, (0, 0, 0)),
        ("t.png", (2, 4), UNEVEN, (0, 0, 255)),
    ],
)
def test_an_emulators_picture_is_seen_through(labyrinth, screen, ours, name, scale, border, colour):
    Path(photograph(screen, name, scale, border, colour)).replace("theirs")
    outcome = labyrinth(f"compare {ours} theirs")
    assert (outcome.status, outcome.out.splitlines()[0]) == (0, "identical")

    screen[100:102, 300:303] = (255, 0, 255)
    outcome = labyrinth("compare --json", photograph(screen, name, scale, border, colour), ours)
    assert (outcome.status, outcome.json[0]["differing_pixels"]) == (1, 6)
    assert outcome.json[0]["box"] == [300, 100, 302, 101]


@pytest.mark.parametrize(
    ("other", "count"), [([(2, 2)], 1), ([(1, 2), UNEVEN, (0, 0, 255)], 1), ([(1, 2), UNEVEN], 2)]
)
def test_two_emulators_pictures(labyrinth, screen, other, count):
    photograph(screen, "a.png", (1, 2), UNEVEN)
    assert labyrinth("compare a.png", photograph(screen, "b.png", *other)).status == 0
    screen[50, 50] = (255, 0, 255)
    (result,) = labyrinth("compare --json a.png", photograph(screen, "b.png", *other)).json
    assert result["differing_pixels"] == count


@pytest.mark.parametrize(("scale", "border"), [((1, 1), NONE), ((2, 2), NONE), ((1, 2), UNEVEN)])
def test_a_drawing_that_has_moved_is_not_identical(labyrinth, scale, border):
    pixels = np.zeros((256, 640, 3), np.uint8)
    pixels[100:120, 300:320] = 255
    photograph(pixels, "a.png", scale, border)
    photograph(np.roll(pixels, 2, axis=1), "b.png", scale, border)
    assert labyrinth("compare a.png b.png --json").json[0]["differing_pixels"] == 80 * np.prod(scale)


def test_one_odd_pixel_of_a_scaled_picture_counts(labyrinth, screen):
    doubled = screen.repeat(2, axis=0)
    doubled[101, 7] = (1, 0, 0)
    assert labyrinth("compare sprite --json", photograph(doubled, "b.png")).json[0]["box"] == [7, 50, 7, 50]


def test_the_diff_shows_both_sides_and_the_differences(labyrinth, screen):
    changed = screen.copy()
    changed[9, 9] = (1, 2, 3)
    labyrinth("compare ours.png --diff d.png", photograph(changed, "b.png"))
    a, b, marks = (rgb("d.png")[:, x : x + 640] for x in (0, 648, 1296))
    assert np.array_equal(a, screen)
    assert np.array_equal(b, changed)
    assert np.argwhere((marks == (255, 0, 255)).all(axis=2)).tolist() == [[9, 9]]


def test_screens_of_unrelated_sizes(labyrinth):
    Path("a").write_bytes(b"\x16\x1b")
    Path("b").write_bytes(b"\x16\x14")
    outcome = labyrinth("compare a b --diff d.png")
    assert (outcome.status, "640 × 480" in outcome.out, rgb("d.png").shape[0]) == (1, True, 512)


def test_a_picture_may_have_caught_either_flash_phase(labyrinth):
    Path("flashing").write_bytes(b"\x16\x0c\x11\x89\x0c")
    Path("red").write_bytes(b"\x16\x0c\x11\x81\x0c")
    Image.new("RGB", (640, 256), "cyan").save("cyan.png")
    assert [labyrinth("compare flashing", other).status for other in ("cyan.png", "red")] == [0, 1]


def test_two_streams_part_at_a_command(labyrinth):
    Path("a").write_bytes(b"\x16\x0c\x12\x00\x01" + codes.plot(101, 412, 96))
    Path("b").write_bytes(b"\x16\x0c\x12\x00\x02")
    assert labyrinth("compare a b").out.splitlines()[1:] == [
        "the streams part at command number 2: A has GCOL 0,1 and B has GCOL 0,2",
        "the streams part at PLOT number 1: A has PLOT 101,412,96 and B has ended",
    ]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (codes.plot(1, -4, 0), "PLOT 1,-4,0"),
        (b"\x16\x1b", "MODE 27"),
        (b"\x0c", "CLS"),
        (b"\x1d\x80\x02\x00\x02", "ORIGIN 640,512"),
        (b"\x18" + bytes(4) + b"\x01\x01\x02\x00", "VDU 24,0;0;257;2;"),
        (b"A", 'PRINT "A";'),
        (b"\x9b", "VDU 155"),
    ],
)
def test_commands_in_basic(command, words):
    assert in_basic(command) == words


@pytest.mark.parametrize("number", MODES)
def test_a_sprite_round_trips(number):
    vdu = Vdu(number)
    vdu.write(bytes([19, 1, 16, 32, 64, 112]))
    vdu.pixels[:] = np.random.default_rng(number).integers(vdu.mode.colours, size=vdu.pixels.shape)
    ((first, second),) = decode_sprite(encode_sprite(vdu), 10**7).readings
    guns = np.stack([first, second])[..., None].view(np.uint8)[
        :, :, :: 2 if vdu.mode.doubles_pixels else 1, :3
    ]
    assert np.array_equal(guns, vdu.palette[:, vdu.pixels])


def small_sprite(words=0, rows=0, mode=12):
    """Three pixels from the middle of one word, without a palette."""
    header = struct.pack("<I12s7I", 48, b"s", words, rows, 8, 19, 44, 44, mode)
    return struct.pack("<3I", 1, 16, 64) + header + bytes([0x77, 0x21, 0x74, 0x77])


@pytest.mark.parametrize("colours", ["FF0000 00FF00 0000FF", "DDDDDD BBBBBB 777777"])
def test_a_sprite_without_a_palette_has_either_standard_one(labyrinth, colours):
    Path("s").write_bytes(small_sprite())
    Image.frombytes("RGB", (3, 1), bytes.fromhex(colours)).save("p.png")
    assert labyrinth("compare s p.png").status == 0


@pytest.mark.parametrize("path", sorted((DATA / "peoples-files").glob("*,ff9")), ids=lambda path: path.name)
def test_a_sprite_of_each_kind_equals_its_picture(labyrinth, path):
    name = "--sprite P1" * ("several" in path.name)
    picture = str(path).replace(",ff9", ".png")
    assert labyrinth(f"compare {name}", path, picture).status == 0
    (changed := rgb(picture))[1, 1] ^= 0x80
    assert (
        labyrinth(f"compare --json {name}", path, photograph(changed, "b.png")).json[0]["differing_pixels"]
        == 1
    )


@pytest.mark.parametrize(
    ("kind", "flags", "pixel", "colour"),
    [
        (8, 0, "102030", "102030"),
        (6, 0x40, "10203000", "302010"),
        (10, 0, "2108", "080408"),
        (16, 0x80, "21f3", "112233"),
    ],
)
def test_the_pixel_formats_of_risc_os_5(labyrinth, kind, flags, pixel, colour):
    word = 15 << 27 | kind << 20 | flags << 8 | 0x51
    header = struct.pack("<I12s7I", 48, b"s", 0, 0, 0, 4 * len(pixel) - 1, 44, 44, word)
    Path("s").write_bytes(struct.pack("<3I", 1, 16, 64) + header + bytes.fromhex(pixel).ljust(4, b"\0"))
    assert decode_sprite(Path("s").read_bytes(), 1).readings[0].tobytes().hex() == colour + "ff"


def test_bytes_after_the_last_sprite_are_not_taken_for_another():
    (name,) = sprite_names(small_sprite())
    assert sprite_names(small_sprite() + small_sprite()[12:]) == [name]


def test_of_several_sprites_the_one_that_is_used_is_named(labyrinth):
    several = DATA / "peoples-files/several,ff9"
    assert "'p0' is used" in labyrinth("compare", several, several).err
    assert labyrinth("compare --sprite p0 --sprite p1", several, several).status == 1
    assert "only 'p0', 'p1'" in labyrinth("compare --sprite third", several, several).refusal


def test_a_stream_that_resembles_a_picture_is_played(labyrinth):
    Path("cls").write_bytes(b"\x0c\0\0\0" + codes.plot(5, 99, 99) * 9)  # as a DIB starts
    (result,) = labyrinth("compare --json cls", DATA / "faults/spool-taken-for-bmp,ffd").json
    assert result["a"]["kind"] == result["b"]["kind"] == "stream"


@pytest.mark.parametrize("name", ["g.png", "g.tif"])
def test_16_bits_of_grey(labyrinth, name):
    Image.fromarray(np.uint16([[0, 0x4040, 0xFFFF]])).save(name)
    Image.fromarray(np.uint8([[0, 0x40, 0xFF]])).save("b.tga")
    assert labyrinth("compare b.tga", name).status == 0


def test_black_differs_from_white_in_every_pixel(labyrinth):
    for colour in "black", "white":
        Image.new("RGB", (1920, 1080), colour).save(f"{colour}.png")
    assert labyrinth("compare --json black.png white.png").json[0]["differing_pixels"] == 1920 * 1080


def huge_png(side):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">2I5B", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT") + chunk(b"IEND")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Dear Stefan,\r\n", "text"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "JPEG"),
        (huge_png(9000), "limit"),
        (huge_png(90_000), "limit"),
        (huge_png(9)[:30], "damaged"),
        (small_sprite(words=2**30, rows=2**30), "limit"),
        (small_sprite(rows=1), "last row"),
        (small_sprite(mode=0x381680B5), "CMYK"),
        (small_sprite()[:20], "header"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_named_as_such(labyrinth, data, cause):
    Path("bad").write_bytes(data)
    line = labyrinth("compare bad bad").refusal
    assert line.startswith("labyrinth: bad ")
    assert cause in line


@pytest.mark.parametrize("name", ["g.png", "g.gif", "g.bmp", "g.spr"])
@pytest.mark.parametrize("attempts", [15, long(200)])
def test_damage_gives_an_error_or_a_result(labyrinth, name, attempts):
    rng, statuses = random.Random(name), set()
    labyrinth("run --headless --size 6 --mode 2 --screenshot g.png")
    labyrinth("run --headless --size 6 --mode 2 --screenshot g.spr")
    for other in "g.gif", "g.bmp":
        Image.fromarray(rgb("g.png")).quantize().save(other)
    for attempt in range(attempts):
        data = bytearray(Path(name).read_bytes())
        reach = rng.choice([60, 60, len(data)])
        if attempt % 3:
            for _ in range(3):
                data[rng.randrange(reach)] = rng.choice([0, 255, rng.randrange(256)])
        else:
            del data[rng.randrange(reach) :]
        Path("bad").write_bytes(data)
        outcome = labyrinth("compare bad g.png" if attempt % 5 else "identify bad --size 6")
        assert outcome.err if outcome.status == 2 else outcome.out
        statuses.add(outcome.status)
    assert 2 in statuses
