"""The page in WebKit and Firefox: its start, its pace at size 100, and its memory over many addresses."""

import tempfile
import time
from pathlib import Path

from labyrinth_app.cli import main as labyrinth
from support.browser import served
from support.engines import PROGRAMS, engine

from .bench_web import HAS_A_TRAIL

FRAMES = "Number(document.querySelector('#screen').dataset.frames)"
SETTLING = 8  # seconds, in which a browser gives memory back


def load(browser, address):
    """Gives the seconds until the first frame."""
    start = time.perf_counter()
    browser.go(address)
    browser.wait_for(f"location.href === '{address}' && {FRAMES}")
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        labyrinth(["web", folder])
        for name in PROGRAMS:
            with served(Path(folder)) as host, engine(name) as browser:
                first_frame = load(browser, f"{host.address}/?size=100")
                browser.wait_for(HAS_A_TRAIL)
                start, before = time.perf_counter(), browser.value(FRAMES)
                time.sleep(SETTLING)
                rate = (browser.value(FRAMES) - before) / (time.perf_counter() - start)
                way, at_first = browser.value("document.body.dataset.pause"), browser.megabytes()
                for seed in range(10):
                    load(browser, f"{host.address}/?size=100&seed={seed}")
                time.sleep(SETTLING)
                print(f"{name}, by {way}: first frame after {first_frame:.1f} s, {rate:.0f} frames a second;")
                print(f"  {at_first:.0f} MB after one load, and {browser.megabytes():.0f} MB after ten more")
