"""The usage log belongs to the curator."""

import codecs
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from labyrinth_app.formats.usage_log import UsageLog, check_log
from riscos_compat import InputError
from support import DATA

TODAY = date(2026, 12, 29)
HEADING = "date,visits,seconds,walks_finished,walks_won,language_en,language_de"


def after_a_visit(path, before, day=TODAY, language="de"):
    path.write_bytes(before)
    check_log(path)
    log = UsageLog(path, ["en", "de", "fr"])
    log.add(day)
    log.add(day, visits=1)
    log.add(day, seconds=40, **{f"language_{language}": 1})
    assert {each.name for each in path.parent.iterdir()} <= {path.name, f".{path.name}.lock"}
    return path.read_bytes()


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("note-column", "", "2026-12-29,1,40,0,0,0,1\r\n"),
        ("merged-two-kiosks", "", "2026-12-29,1,40,0,0,0,1\r\n"),
        ("cp1252-note", "", "2026-12-29;1;40;0;0;0;1;\r\n"),
        ("title-row", "", "2026-12-29,1,40,0,0,0,1\r\n"),
        ("german-dates", "29.12.2026;4;1300;1;1;3;1\r\n", "29.12.2026;5;1340;1;1;3;2\r\n"),
        ("thousands", '2026-12-29,9,"1,300",2,0,5,4\r\n', '2026-12-29,10,"1,340",2,0,5,5\r\n'),
    ],
)
def test_only_todays_row_changes(tmp_path, name, old, new):
    before = (DATA / f"faults/exhibit/log-{name}.csv").read_bytes()
    assert after_a_visit(tmp_path / "log", before) == before.removesuffix(old.encode()) + new.encode()


@pytest.mark.parametrize(
    ("yesterday", "day", "today"),
    [
        ("12/28/2026", TODAY, "12/29/2026"),
        ("28/12/26", TODAY, "29/12/26"),
        ("28-Dec-26", TODAY, "29-Dec-26"),
        ("2026-12-28 00:00:00", TODAY, "2026-12-29 00:00:00"),
        ("1.2.2027", date(2027, 2, 2), "2.2.2027"),
        ("2/3/2027", date(2027, 2, 4), "2/4/2027"),
        ("02/03/2027", date(2027, 3, 4), "04/03/2027"),
        ("02/03/2027", date(2027, 9, 4), "2027-09-04"),  # it is not known which is the month
        ("Tuesday", TODAY, "2026-12-29"),
    ],
)
def test_a_new_row_has_the_files_form_of_date(tmp_path, yesterday, day, today):
    before = f"{HEADING}\n{yesterday},9,600,2,0,5,4".encode()
    assert after_a_visit(tmp_path / "log", before, day) == before + f"\n{today},1,40,0,0,0,1\n".encode()


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_a_spreadsheets_own_layout_is_kept(tmp_path, mark, encoding):
    def log(visits, seconds, german):
        heading = '"Notiz"\t"Date"\t"Seconds"\t"Visits"\t"Language de"\r\n'
        row = f'"zwei\nZeilen, ü"\t"2026-12-29"\t{seconds}\t{visits}\t{german}\r\n\r\nSumme\t\t=C2\r\n'
        return mark + (heading + row).encode(encoding)

    assert after_a_visit(tmp_path / "log", log("9,00", "1.980", "")) == log("10,00", "2.020", 1)


@pytest.mark.parametrize(
    ("before", "language", "added"),
    [
        (f"{HEADING}\n2026-12-29,many,1,2,0,5,4\n", "de", "2026-12-29,1,40,0,0,0,1\n"),
        (f"{HEADING}\n2026-12-29,9,1,300,2,0,5,4\n", "de", "2026-12-29,1,40,0,0,0,1\n"),
        (f'{HEADING}\n2026-12-28,9,1,2,0,5,4,"open\n', "de", "2026-12-29,1,40,0,0,0,1\n"),
        (f"{HEADING}\n", "fr", f"2026-12-29,1,0,0,0,0,0\n{HEADING},language_fr\n2026-12-29,0,40,0,0,0,0,1\n"),
        (
            "Tag;Besuche\n28.12.2026;9;600;2;0;5;4\n",
            "de",
            f"{HEADING.replace(',', ';')};language_fr\n29.12.2026;1;40;0;0;0;1;0\n",
        ),
    ],
)
def test_what_cannot_be_added_in_place_is_appended(tmp_path, before, language, added):
    assert after_a_visit(tmp_path / "log", before.encode(), language=language).decode() == before + added


def test_counts_wait_while_the_log_is_locked_and_no_copies_pile_up(tmp_path, monkeypatch, caplog):
    def locked(*_):
        raise PermissionError(13, "It is open in a spreadsheet")

    log = UsageLog(path := tmp_path / "log.csv", [])
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        for _ in range(3):
            log.add(TODAY, visits=1)
    assert ([each for each in tmp_path.iterdir() if each.suffix != ".lock"], len(caplog.records)) == ([], 1)
    log.add(TODAY, visits=1)
    assert path.read_text().splitlines()[1] == "2026-12-29,4,0,0,0"


@pytest.mark.parametrize("data", [b"pace = 2\n", b"date,amount\n2026-12-01,9.50\n", b"\x89PNG\r\n\x1a\n\0\0"])
def test_what_is_plainly_no_log_is_refused(tmp_path, data):
    (path := tmp_path / "log.csv").write_bytes(data)
    with pytest.raises(InputError, match="not a usage log"):
        check_log(path)


def test_two_exhibits_that_share_a_log_lose_no_visit(tmp_path):
    program = """
import datetime, pathlib
from labyrinth_app.formats.usage_log import UsageLog

log = UsageLog(pathlib.Path("log.csv"), [])
print(flush=True)
input()
for _ in range(100):
    log.add(datetime.date(2026, 12, 29), visits=1)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    exhibits = [subprocess.Popen([sys.executable, "-c", program], cwd=tmp_path, **pipes) for _ in range(2)]
    for each in exhibits:
        each.stdout.readline()
    for each in exhibits:  # so that they begin together
        each.stdin.write(b"\n")
        each.stdin.flush()
    for each in exhibits:
        each.communicate()
    assert (tmp_path / "log.csv").read_text().splitlines()[1:] == ["2026-12-29,200,0,0,0"]
