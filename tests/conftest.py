import gc
import io
import json
import os
import shutil
from typing import NamedTuple

import pytest

from labyrinth_app.cli import exhibit, main, session
from support.desktop import Desktop


def pytest_configure():
    """Each worker has a core, so its libraries need no threads. Workers are started after this."""
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests stay, so the collector need not look through them again


@pytest.fixture(autouse=True)
def own_state_folder(monkeypatch, tmp_path_factory, request):
    """No test sees the day's best races of another, or of the user."""
    folder = tmp_path_factory.getbasetemp() / "state" / str(abs(hash(request.node.nodeid)))
    monkeypatch.setenv("XDG_STATE_HOME", str(folder))


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def refusals(self):
        """A line for each fault that the command named."""
        assert self.status == 2
        return self.err.splitlines()

    @property
    def refusal(self):
        (line,) = self.refusals
        return line


@pytest.fixture
def labyrinth(capsys, monkeypatch, tmp_path):
    """Run a command line in an empty folder. A `host` stands in for the window."""
    monkeypatch.chdir(tmp_path)

    def run(line, *words, stdin="", host=None):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        for command in (session, exhibit) if host else ():
            monkeypatch.setattr(command, "open_window", lambda mode, options: host)
        return Outcome(main([*line.split(), *map(str, words)]), *capsys.readouterr())

    return run


@pytest.fixture
def desktop(request):
    if not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap", "xrandr", "openbox"])):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "a real window needs Xvfb, xdotool, xrandr and openbox"
        )
    desktop = Desktop(getattr(request, "param", "1024x768"))
    yield desktop
    desktop.close()
