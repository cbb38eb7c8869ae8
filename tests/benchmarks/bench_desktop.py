"""The desktop at size 100, in a real window: how many frames a second it can draw, and its load at rest."""

import statistics
import tempfile
import time
from pathlib import Path

from support.desktop import Desktop

from .bench_demo import load

MEASURE = "from benchmarks.bench_desktop import in_a_window; in_a_window()"


def in_a_window():
    from labyrinth_app.desktop.application import Application
    from labyrinth_app.mazes import Source
    from labyrinth_app.view.settings import Settings
    from riscos_compat import Button, ButtonDown, ButtonUp, Machine, Motion
    from support.wimp import middle

    def timed(*events):
        """One turn of the loop: the host shows the last redraw, and the events cause the next."""
        start = time.perf_counter()
        for event in events:
            machine.post(event)
        wimp.poll()
        wimp.update()
        return time.perf_counter() - start

    def dragging(name, start, points):
        timed(ButtonDown(Button.SELECT, *start))
        times = sorted(timed(Motion(*point, dragging=True)) for point in points)
        timed(ButtonUp(Button.SELECT, *start))
        print(
            f"{name}: {1 / statistics.mean(times):.0f} frames a second;",
            f"95% within {times[len(times) * 19 // 20] * 1000:.0f} ms",
        )

    with Machine(31) as machine, tempfile.TemporaryDirectory() as folder:
        machine.host._pacer.spare_time = lambda now, paced: 0
        application = Application(machine, Settings(size=100, source=Source(seed=36183)), Path(folder))
        wimp, (window,) = application.wimp, application.workspace.windows
        slider = window.on_screen(window.controls.slider)
        dragging("scrubbing", middle(slider), [(x, slider.y0) for x in range(slider.x0, slider.x1)])
        x, y = middle(window.area)
        clicks = (
            [kind(Button.SELECT, x + 8 * step, y) for kind in (ButtonDown, ButtonUp)] for step in range(15)
        )
        print(
            f"an edit of a search of {window.document.length} moves:",
            f"{max(timed(*each) for each in clicks) * 1000:.0f} ms at worst",
        )
        x, y = middle(window.parts["title"])
        dragging("dragging the window", (x, y), [(x + step, y + step // 4) for step in range(300)])
        bare = [timed(Motion(x, 590)) for x in range(300)]
        print(f"peer, only the pointer moving: {1 / statistics.mean(bare):.0f} frames a second")


def main():
    desktop = Desktop()
    try:
        print(
            *desktop.python("-c", MEASURE, PYTHONPATH=str(Path(__file__).parents[1])).communicate(),
            sep="",
            end="",
        )
        print("at rest:", load(desktop.labyrinth("desktop", "--size", 100, "--speed", "max")))
        print(
            "peer, `run` at its question:",
            load(desktop.labyrinth("--size", 100, "--speed", "max", "--mode", 31)),
        )
    finally:
        desktop.close()
