"""The page in headless Chromium, on loopback: its size, its start, and its pace at size 100."""

import gzip
import tempfile
import time
from pathlib import Path

from labyrinth_app.cli import main as labyrinth
from labyrinth_app.web.packing import _pyodide
from labyrinth_app.web.runtime import archives
from support.browser import chromium, first_frame, frames, served

from .measure import LABYRINTH, process

HAS_A_TRAIL = "document.querySelector('#screen').getContext('2d').getImageData(0,0,640,480).data.includes(68)"
MOVES = 11311  # of the first search of size 100, which is shown at 1,000 a second


BARE = """<script type="module">
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
(await loadPyodide({ indexURL: new URL(".", location).href, createPyodideModule })).runPython("1");
document.title = "started";
</script>"""


def bare_start(folder, address, browser):
    """Pyodide as it is published, with nothing to import. The median of 3 first visits."""
    (folder / "bare").mkdir()
    for name, data in (_pyodide(archives(None)[0]) | {"index.html": BARE.encode()}).items():
        (folder / "bare" / name).write_bytes(data)
    starts = []
    for _ in range(3):
        page, start = browser.new_context().new_page(), time.perf_counter()
        page.goto(f"{address}/bare/")
        page.wait_for_function("document.title === 'started'")
        starts.append(time.perf_counter() - start)
        page.context.close()
    return sorted(starts)[1]


def main():
    with tempfile.TemporaryDirectory() as folder:
        labyrinth(["web", folder])
        sizes = [
            (len(data := path.read_bytes()), len(gzip.compress(data, 6))) for path in Path(folder).iterdir()
        ]
        print(
            "{:.1f} MB, or {:.2f} MB gzipped".format(*(sum(each) / 1e6 for each in zip(*sizes, strict=True)))
        )
        with served(Path(folder)) as host, chromium() as browser:
            address = host.address
            print(f"peer, a bare Pyodide start: {bare_start(Path(folder), address, browser):.1f} s")
            for pause in "jspi", "request":
                starts = []
                for _ in range(3):
                    page, start = browser.new_context().new_page(), time.perf_counter()
                    page.goto(f"{address}/?size=100&pause={pause}")
                    first_frame(page)
                    starts.append(time.perf_counter() - start)
                    if len(starts) < 3:
                        page.context.close()
                page.wait_for_function(
                    HAS_A_TRAIL,
                    polling=50,
                )
                start, before = time.perf_counter(), frames(page)
                page.wait_for_selector("#log[data-result]")
                took = time.perf_counter() - start
                print(
                    f"{pause}: first frame after {sorted(starts)[1]:.1f} s, the median of 3 first visits;",
                    end=" ",
                )
                print(
                    f"the search took {took:.1f} s of {MOVES / 1000:.1f},",
                    f"at {(frames(page) - before) / took:.0f} frames a second",
                )
                page.context.close()
    print("peer, a native start:", process(LABYRINTH, "--headless --size 2 --rounds 1", repeat=3))
