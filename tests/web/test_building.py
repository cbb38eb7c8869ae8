"""`labyrinth web`, on small archives that stand in for the real ones."""

import hashlib
import io
import json
import re
import sys
import tarfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from labyrinth_app.mazes import Profile, save_profile
from labyrinth_app.web import packing, runtime


@pytest.fixture
def archives(labyrinth, monkeypatch):
    """In `runtime/`, with their hashes pinned. No tool can be found, and the cache is `cache/labyrinth`."""
    Path("runtime").mkdir()
    with tarfile.open(f"runtime/{runtime.PYODIDE.name}", "w:gz") as pyodide:
        for name in packing._RUNTIME:
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(empty := packing.zipped({}))
            pyodide.addfile(member, io.BytesIO(empty))
    with zipfile.ZipFile(f"runtime/{runtime.NUMPY.name}", "w") as numpy:
        for name in "numpy/__init__.py", "numpy/tests/test.py", "numpy.dist-info/licenses/LICENSE.txt":
            numpy.writestr(name, "numpy's terms")
    for name in "PYODIDE", "NUMPY":
        archive = getattr(runtime, name)
        digest = hashlib.sha256(Path("runtime", archive.name).read_bytes()).hexdigest()
        monkeypatch.setattr(runtime, name, archive._replace(sha256=digest))
    monkeypatch.setenv("PATH", str(Path.cwd()))
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").resolve()))


def archive(name):
    (path,) = Path("out").glob(f"{name}.*.zip")
    return zipfile.ZipFile(path)


def test_the_folder_has_our_python_and_the_notices_and_is_rebuilt_around_other_files(labyrinth, archives):
    assert "starts more slowly" in labyrinth("web out --runtime runtime").err
    Path("out/CNAME").write_text("mine")
    Path("cache").mkdir()
    Path("runtime").rename("cache/labyrinth")
    assert (labyrinth("web out").status, Path("out/CNAME").read_text()) == (0, "mine")
    names = set(archive("python").namelist())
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
    with archive("museum") as python:
        assert b"Anna" not in python.read("pl.toml")
        assert json.loads(python.read("exhibit.json")) == {
            "cards": {},
            "programs": {},
            "languages": ["pl.toml", "en"],
        }
        assert (
            b"Polski" in python.read("pl.toml"),
            json.loads(python.read("profile.json"))["seed"],
        ) == (True, 7)


def test_names_change_with_the_content_and_only_then_and_the_old_files_go(labyrinth, archives):
    def names(options=""):
        labyrinth(f"web out --runtime runtime {options}")
        return {path.name for path in Path("out").iterdir()}

    save_profile(Profile(seed=7), "p.json")
    first = names()
    unhashed = {name for name in first if not re.search(r"\.[0-9a-f]{12}\.", name)}
    assert (unhashed, names()) == ({".labyrinth-web", "NOTICES.txt", "index.html", "service.js"}, first)
    second = names("--profile p.json")
    assert len(second) == len(first)
    assert {"museum", "worker", "page"} <= {name.partition(".")[0] for name in second - first}
    assert not any(name.startswith(("start.", "pyodide")) for name in second - first)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
@pytest.mark.parametrize(
    ("platform", "tools", "line"),
    [
        ("linux", ["npm", "pip3"], "pip3 download"),
        ("linux", ["npm", "uv"], "uv tool run pip download"),
        ("win32", ["npm.cmd", "pip"], "npm.cmd pack"),
    ],
)
def test_it_finds_its_tools_in_a_venv_without_pip_and_on_windows(
    archives, monkeypatch, platform, tools, line
):
    here = Path.cwd()
    for tool in tools:
        Path(tool).write_text(f'#!/bin/sh\necho {tool} "$@" >> {here}/calls\n/bin/cp {here}/runtime/* .\n')
        Path(tool).chmod(0o755)
    monkeypatch.setattr(runtime, "find_spec", lambda name: None)
    monkeypatch.setattr(runtime, "sys", SimpleNamespace(platform=platform))
    assert len(runtime.archives(None)) == 2
    assert line in Path("calls").read_text()


def test_captions_of_a_language_that_is_not_offered_are_not_published(labyrinth, archives):
    Path("c.toml").write_text(
        'languages = ["en"]\ncaptions.en.title = "Hall 3"\ncaptions.de.title = "Entwurf"'
    )
    labyrinth("web out --runtime runtime --config c.toml")
    with archive("museum") as python:
        assert json.loads(python.read("exhibit.json"))["captions"] == {"en": {"title": "Hall 3"}}
