"""Pascal sources on the page."""

import zipfile
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.exhibit.screen.canvas import LARGE
from support import DATA, rgb
from support.desktop import eventually
from support.lettering import WHITE, find

pytestmark = pytest.mark.xdist_group("page")  # so that one worker builds the sites and has the browser

LIKELY = DATA / "likely-sources"


def test_a_dropped_source_runs_and_only_then_is_the_translator_fetched(visitor, labyrinth):
    visit = visitor()
    visit.open("?speed=max")
    eventually(lambda: visit.page.evaluate("caches.match('index.html').then(Boolean)"), "a stored copy")
    assert not any("pascal" in url for url in visit.requests)

    Path("bad.pas").write_text("program p;\nbegin\n  x := 1;\n  y := 2\nend.")
    visit.drop("bad.pas")
    visit.page.wait_for_selector("#notice >> text=/bad.pas: line 3.*bad.pas: line 4/s")
    Path("deep.pas").write_text("program p;\nprocedure q;\nbegin q end;\nbegin q end.")
    visit.drop("deep.pas")
    visit.page.wait_for_selector("#notice >> text=deep.pas: line 2: the stack")

    with zipfile.ZipFile("app.zip", "w") as archive:
        archive.write(LIKELY / "07.pas", "!Lab/Source")
    visit.choose_file("app.zip")
    visit.page.wait_for_selector("#keypad[data-pad=line]", state="attached")
    visit.keys("5", "0", "Enter")
    visit.page.wait_for_selector("#keypad[data-pad=key]", state="attached")
    visit.keys("n")
    eventually(lambda: np.array_equal(visit.screenshot(), rgb(LIKELY / "07.png")), "the native screen")


def test_a_site_publishes_a_source_and_a_museums_programs_and_nothing_beside_them(visitor, sites):
    (baked,) = (sites[0] / "kiosk").glob("museum.*.zip")
    with zipfile.ZipFile(baked) as museum, zipfile.ZipFile(museum.open("source.zip")) as source:
        assert source.namelist() == ["Main", "h/words"]
    visit = visitor(path="kiosk/")
    visit.open("?show=pascal")
    visit.says("Guten Tag")
    visit.open("?show=exhibit")
    eventually(lambda: find(visit.pixels(), "Nasz komputer", WHITE), "the loop")
    visit.keys("x")
    eventually(lambda: find(visit.pixels(), "Spróbuj sam", WHITE, LARGE), "the menu")
    visit.keys("3")
    visit.says("Guten Tag")
