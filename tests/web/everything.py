"""Runs under the folder's own Pyodide, and does all that the page can. A module that was left out raises."""

import logging
from pathlib import Path

from labyrinth_app.desktop.application import Application
from labyrinth_app.exhibit.scenes.catalogue import SCENES
from labyrinth_app.exhibit.settings_file import config_from
from labyrinth_app.exhibit.stage import Stage
from labyrinth_app.formats.mazes.loading import read_maze
from labyrinth_app.mazes import SOLVERS, Profile, Source
from labyrinth_app.view.demo import Demo
from labyrinth_app.view.settings import Settings
from riscos_compat import InputError, Key, Machine, Unwind
from riscos_compat.hosts import Host, Scripted

logging.disable()
read = 0
for path in Path("/mazes").iterdir():
    try:
        read += bool(read_maze(path))
    except InputError:
        assert path.name.startswith("bad"), path

odd = Profile(
    trail="arrows", tries={"N": "up left down right"}, room=(0, 0, 900, 900), visited_flag="cleared"
)
for solver, source in zip(SOLVERS, [Source(profile=odd), Source("kruskal"), Source(), Source()], strict=True):
    with Machine(host=Host()) as machine:
        Demo(machine, Settings(5, 1, source, solver, language="de"), watching=False).play()

saving = [["m", Key.UP, Key.UP, Key.RIGHT, *[Key.DOWN] * kind, Key.RIGHT, Key.RETURN] for kind in range(3)]
growing = ["m", *[Key.DOWN] * 4, Key.RIGHT, Key.UP, Key.RETURN, Key.RIGHT, Key.COPY]
folder = Path("/folder")
folder.mkdir()
with Machine(31, host=Scripted(saving, growing)) as machine:
    Application(machine, Settings(5, source=Source("kruskal")), folder).run()

config = config_from(
    {"pace": 10, "sizes": dict.fromkeys(["demo", "compare", "kruskal", "right-hand"], 8)}, folder
)
for scene in SCENES.values():
    with Machine(host=Host()) as machine:

        def stop_soon(machine=machine):
            if machine.now > 0.5:
                raise Unwind

        with machine.each_frame(stop_soon):
            scene(Stage(machine, config))

print(read, *sorted(path.name for path in folder.iterdir()))
