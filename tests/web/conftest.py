"""Two sites from one runtime, under sub-paths of one host, and one browser for all visits."""

import os
from functools import cache

import pytest
from PIL import Image

from labyrinth_app.cli import main
from labyrinth_app.web import site
from support.browser import FOR_SHORT_VISITS, PROGRAM, chromium, served
from support.page import Visit

KIOSK = """
languages = ["pl.toml", "fr", "nl"]
input = "keyboard"
idle_seconds = 3
scenes = ["ours"]
keys.down = ["num_2"]
programs.app = { source = "!App", title = "App", menu = true }
cards.ours.picture = "red.jpg"
cards.ours.text.pl = "Nasz komputer"
"""
POLISH = """
language.name = "Polski"
exhibit.menu = "Spróbuj sam"
demo.ask_size = "Rozmiar ({low}-{high})?"
page.open = "Otwórz <b>labirynt</b> 迷路"
"""


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "kiosk.toml").write_text(KIOSK, "utf-8")
    (folder / "pl.toml").write_text(POLISH, "utf-8")
    (folder / "!App/h").mkdir(parents=True)
    (folder / "!App/Main").write_text('program p;\n#include "h.words"\nbegin writeln(word) end.')
    (folder / "!App/h/words").write_text("const word = 'Guten Tag';")
    (folder / "!App/Private").write_text("Notes")
    Image.new("RGB", (40, 30), (255, 0, 0)).save(folder / "red.jpg")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "runtime_files", cache(site.runtime_files))
        if not PROGRAM or main(["web", str(folder / "museum/maze")]):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(
                "the page needs Chromium, and npm with a network"
            )
        museums = "--config", folder / "kiosk.toml", "--source", folder / "!App"
        assert main(["web", *map(str, (folder / "kiosk", *museums))]) == 0
    with chromium(*FOR_SHORT_VISITS) as browser:
        yield folder, browser


@pytest.fixture
def host(sites):
    with served(sites[0]) as host:
        host.folder = sites[0] / "museum/maze"
        yield host


@pytest.fixture
def visitor(sites, host):
    """Makes visits, none of which may ask anything of another host."""
    visits = []

    def visit(script="", path="museum/maze/", **device):
        visits.append(Visit(sites[1], f"{host.address}/{path}", script, **device))
        return visits[-1]

    yield visit
    for each in visits:
        each.context.close()
        assert [url for url in each.requests if not url.removeprefix("blob:").startswith(host.address)] == []
