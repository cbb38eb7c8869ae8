"""`labyrinth web`, on small archives that stand in for the real ones."""

import hashlib
import io
import json
import re
import tarfile
import zipfile
from pathlib import Path

import pytest

from labyrinth_app.mazes import Profile, save_profile
from labyrinth_app.web import page, runtime, site
from riscos_compat.hosts import Scripted


@pytest.fixture
def archives(labyrinth, monkeypatch):
    """In `runtime/`, with their hashes pinned. No tool can be found, and the cache is `cache/labyrinth`."""
    Path("runtime").mkdir()
    with tarfile.open(f"runtime/{runtime.PYODIDE.name}", "w:gz") as pyodide:
        for name in site._RUNTIME:
            pyodide.addfile(tarfile.TarInfo(f"package/{name}"), io.BytesIO())
    with zipfile.ZipFile(f"runtime/{runtime.NUMPY.name}", "w") as numpy:
        for name in "numpy/__init__.py", "numpy/tests/test.py", "numpy.dist-info/licenses/LICENSE.txt":
            numpy.writestr(name, "numpy's terms")
    for name in "PYODIDE", "NUMPY":
        archive = getattr(runtime, name)
        digest = hashlib.sha256(Path("runtime", archive.name).read_bytes()).hexdigest()
        monkeypatch.setattr(runtime, name, archive._replace(sha256=digest))
    monkeypatch.setenv("PATH", str(Path.cwd()))
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").resolve()))


def test_the_folder_has_our_python_and_the_notices_and_is_rebuilt_around_other_files(labyrinth, archives):
    assert "starts more slowly" in labyrinth("web out --runtime runtime").err
    Path("out/CNAME").write_text("mine")
    Path("cache").mkdir()
    Path("runtime").rename("cache/labyrinth")
    assert (labyrinth("web out").status, Path("out/CNAME").read_text()) == (0, "mine")
    names = set(zipfile.ZipFile("out/python.zip").namelist())
    assert {"labyrinth_app/original/search.py", "riscos_compat/vdu/font.txt", "numpy/__init__.py"} < names
    assert "numpy/tests/test.py" not in names
    notices = Path("out/NOTICES.txt").read_text("utf-8")
    assert all(
        words in notices for words in ("Mozilla Public License", "numpy's terms", "Permission is hereby")
    )


def test_a_folder_that_it_did_not_make_is_left_alone(labyrinth, archives):
    assert "not made by" in labyrinth("web runtime --runtime runtime").refusal


def test_a_missing_tool_a_missing_archive_and_a_wrong_hash(labyrinth, archives):
    assert "npm is needed" in labyrinth("web out").refusal
    assert "npm pack" in labyrinth("web out --runtime .").refusal
    Path("runtime", runtime.NUMPY.name).write_bytes(b"other")
    assert "wrong SHA-256" in labyrinth("web out --runtime runtime").refusal
    assert not Path("out").exists()


def test_a_museums_files_are_baked_in_without_their_paths(labyrinth, archives):
    Path("texts").mkdir()
    Path("texts/pl.toml").write_text('language.name = "Polski"  # ask Anna')
    save_profile(Profile(seed=7), "texts/p.json")
    Path("c.toml").write_text(
        'languages = ["texts/pl.toml", "en"]\nprofile = "texts/p.json"\n'
        'usage_log = "log.csv"\nexit_chord = "ctrl+f7"'
    )
    assert "usage_log" in labyrinth("web out --runtime runtime --config c.toml").err
    with zipfile.ZipFile("out/python.zip") as python:
        assert b"Anna" not in python.read("baked/pl.toml")
        assert json.loads(python.read("baked/exhibit.json")) == {"languages": ["pl.toml", "en"]}
        assert (
            b"Polski" in python.read("baked/pl.toml"),
            json.loads(python.read("baked/profile.json"))["seed"],
        ) == (True, 7)


def test_the_caches_name_changes_with_the_content_and_only_then(labyrinth, archives):
    def cache(options=""):
        labyrinth(f"web out --runtime runtime {options}")
        return re.search("const CACHE = .*", Path("out/service.js").read_text())[0]

    save_profile(Profile(seed=7), "p.json")
    assert cache() == cache() != cache("--profile p.json")


def test_with_a_museums_settings_the_page_opens_on_the_exhibit(labyrinth, archives, monkeypatch):
    Path("c.toml").touch()
    monkeypatch.setattr(page, "BAKED", Path("unpacked/baked"))
    for options, show in ("", "demo"), ("--config c.toml", "exhibit"):
        labyrinth(f"web out --runtime runtime {options}")
        assert f'show: "{show}"' in Path("out/page.js").read_text("utf-8")
        with zipfile.ZipFile("out/python.zip") as python:
            python.extractall("unpacked", [name for name in python.namelist() if name.startswith("baked/")])
        host = Scripted(0.2)
        page._show({}, host, None, Path())
        assert ("Size of the field" in host.printed) == (show == "demo")


def test_captions_of_a_language_that_is_not_offered_are_not_published(labyrinth, archives):
    Path("c.toml").write_text(
        'languages = ["en"]\ncaptions.en.title = "Hall 3"\ncaptions.de.title = "Entwurf"'
    )
    labyrinth("web out --runtime runtime --config c.toml")
    with zipfile.ZipFile("out/python.zip") as python:
        assert json.loads(python.read("baked/exhibit.json"))["captions"] == {"en": {"title": "Hall 3"}}
