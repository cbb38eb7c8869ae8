"""How `labyrinth pascal` finds a source and its includes, and what it says of other files."""

import zipfile
from pathlib import Path

import pytest

from labyrinth_app.mazes import Profile, save_profile
from support import DATA

P1 = (DATA / "pascal/p1").read_bytes()
ARM_PROGRAM = bytes(16) + (0xEF000011).to_bytes(4, "little") + bytes(99)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("Lab,ddc", b"\x1a\x82!Labyrinth\0", "is an archive; unpack it"),
        ("Lab,3fb", b"Archive\0\0\0", "is an archive"),
        ("!RunImage,ff8", b"\xea\0\0\x01squeezed", "is a compiled program"),
        ("Other", ARM_PROGRAM, "is a compiled program"),
        ("Sprites,ff9", b"\x01\0\0\0\x10\0\0\0", "is not text"),
        ("!Help", b"Programm zur Demonstration", "where a heading such as"),
        ("empty", b"", "where a heading such as"),
        ("large", b"Program a;" + b" " * 1_000_000, "over the limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(labyrinth, name, data, cause):
    Path(name).write_bytes(data)
    assert cause in labyrinth("pascal --headless", name).refusal


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("IMPORT Procedure Circle (x, y, r: Integer);", "no `Circle`; it has Bell, Hourglass_On,"),
        ("import function Rnd (seed: Integer): Real;", "IMPORT Function Rnd (VAR seed: Integer): Real;"),
        ("IMPORT Procedure Move (x: Integer);", "IMPORT Procedure Move (x, y: Integer);"),
        ("Procedure a; Begin Randomize End;", "`Randomize` is neither declared nor imported"),
        ("Const a = 'unclosed;", "a string is not closed"),
        ("{ unclosed", "this comment is never closed"),
        ("Const größe = 1;", "`größe` can stand only in a string or a comment"),
        ("Const a = '5 €';", "RISC OS has no '€'"),
        ("Const a = 'Gr\ufffd\ufffde';", "an editor has lost a letter"),
    ],
)
def test_a_fault_has_its_line(labyrinth, line, cause):
    Path("p").write_text(f"Program p (Output);\n{{ two\nlines }}\n{line}\nBegin End.", "utf-8")
    refusal = labyrinth("pascal p --headless").refusal
    assert ("p: line 4: " in refusal, cause in refusal) == (True, True), refusal


@pytest.mark.parametrize(
    ("include", "file"),
    [
        ('#include "more.h"', "more.h"),
        ("%INCLUDE 'More';", "more,fff"),
        ("$include 'h.more'", "h/more"),
        ("#include <xLib:h.more>", "h/more"),
        ("{$I more}", "more"),
        ("(*$include 'pas.more' *)", "more"),
    ],
)
def test_an_include_is_read_from_the_sources_folder(labyrinth, include, file):
    Path("pas/h").mkdir(parents=True)
    Path("pas/p").write_text(f"Program p (Output);\n{include}\nBegin q(1);\nq(0) End.")
    Path("pas", file).write_text("\nProcedure q (n: Integer); Begin Write(6 Div n:1) End;")
    outcome = labyrinth("pascal pas/p --headless")
    assert (outcome.out, outcome.refusal) == (
        "6",
        f"labyrinth: {Path('pas', file)}: line 2: a division by zero",
    )
    assert "more" in labyrinth("pascal pas/p --headless --spool", Path("pas", file)).refusal


def test_an_include_reaches_nothing_outside_and_missing_ones_are_told_once(labyrinth):
    Path("pas").mkdir()
    Path("secret").write_text("Const leaked = ;")
    Path("pas/link").symlink_to(Path("secret").resolve())
    includes = "".join(
        f"{{$I {name}}}\n" for name in ("../secret", Path("secret").resolve(), "link", "^.secret")
    )
    Path("pas/p").write_text(f"Program p;\n{includes} Var s: Integer; Begin Write(Random(4, 4, s):1) End.")
    status, out, err = labyrinth("pascal pas/p --headless")
    assert (status, out, err.count("\n"), "xLib's 14 routines" in err) == (0, "4", 1, True)


def test_a_file_that_includes_itself_is_refused(labyrinth):
    Path("p").write_text("Program p; {$I again} Begin End.")
    Path("again").write_text("{$I again}")
    assert "does a file include itself?" in labyrinth("pascal p --headless").refusal


def test_a_folder_with_no_program_or_with_several(labyrinth):
    Path("!Lab/pas").mkdir(parents=True)
    Path("!Lab/!Help,fff").write_text("Program zum Suchen. IMPORT Procedure Bell;")
    assert "holds no Pascal program" in labyrinth("pascal !Lab").refusal
    with zipfile.ZipFile("!Lab/source.zip", "w") as archive:
        archive.writestr("Lab", P1)
    assert "source.zip is an archive" in labyrinth("pascal !Lab").refusal
    Path("!Lab/!RunImage,ff8").write_bytes(ARM_PROGRAM)
    assert "!RunImage,ff8 is a compiled program" in labyrinth("pascal !Lab").refusal
    for name in "New", "Old":
        Path("!Lab/pas", name).write_bytes(P1)
    assert f"{Path('pas/New')}, {Path('pas/Old')}" in labyrinth("pascal !Lab").refusal


def test_no_output_replaces_the_source_and_a_seed_must_fit_an_integer(labyrinth):
    Path("!Lab").mkdir()
    Path("!Lab/Source").write_bytes(P1)
    assert "Source" in labyrinth("pascal !Lab --headless --spool !Lab/Source").refusal
    assert Path("!Lab/Source").read_bytes() == P1
    save_profile(Profile(modulus=2**48), "p.json")
    assert "32 bits" in labyrinth("pascal !Lab --profile p.json").refusal


def zipped(name, **files):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for inner, text in files.items():
            archive.writestr(inner, text)
    return name


WITH_AN_INCLUDE = {
    "!Lab/!Run": "Run <Obey$Dir>.!RunImage",
    "!Lab/p/Lab,fff": 'program p;\n#include "xLib:h.words"\nbegin writeln(word) end.',
    "!Lab/p/h/Words": "const word = 'Größe';".encode("latin-1"),
}


def test_a_zip_file_runs_like_its_folder(labyrinth):
    assert labyrinth("pascal --headless", zipped("a.zip", **WITH_AN_INCLUDE)) == (0, "Größe\n", "")
    assert [path.name for path in Path().iterdir()] == ["a.zip"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a": "program a; begin x end."}, "a.zip/a: line 1"),
        (
            {"a": "program a; begin end.", "b/c": "program c; begin end."},
            "2 Pascal programs; give one of them: a, b/c",
        ),
        ({"notes": "none"}, "no Pascal program"),
        ({"a": "program a; begin end." + " " * 10**7}, "limit of 1 MB"),
        ({"../a": "program a; begin end."}, "leads outside"),
        ({"//a": "program a; begin end."}, "leads outside"),
        (dict.fromkeys(map(str, range(2001)), ""), "2,000 files"),
    ],
)
def test_a_zip_file_has_the_limits_of_a_folder(labyrinth, files, cause):
    assert cause in labyrinth("pascal --headless", zipped("a.zip", **files)).refusal.replace("\\", "/")


def test_a_damaged_zip_file(labyrinth):
    data = Path(zipped("a.zip", a=P1)).read_bytes()
    for damaged, cause in (data[:40], "damaged"), (data[:40] + bytes(10) + data[50:], "cannot be unpacked"):
        Path("a.zip").write_bytes(damaged)
        assert cause in labyrinth("pascal --headless a.zip").refusal
