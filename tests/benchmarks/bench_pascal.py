"""Our reconstruction in Pascal beside `run`, and a program that only computes beside Free Pascal."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from support import ROOT
from support.desktop import Desktop

SOURCE = ROOT / "original_notes/Labyrinth.pas"
COMPUTING = Path(__file__).with_name("computing.pas")
LABYRINTH = [sys.executable, "-m", "labyrinth_app"]


def first_frame(*arguments):
    desktop = Desktop()
    try:
        start = time.perf_counter()
        desktop.labyrinth(*arguments)
        return time.perf_counter() - start
    finally:
        desktop.close()


def timed(command, stdin=""):
    start = time.perf_counter()
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True)
    return time.perf_counter() - start, done.stdout


def beside_run():
    commands = ["pascal", str(SOURCE)], ["run"]
    frames = [min(first_frame(*command) for _ in range(3)) for command in commands]
    print("first frame: pascal {:.2f} s; peer, run {:.2f} s".format(*frames))
    for rounds, stdin in (1, "100\nn\n"), (3, "100\ny\ny\nn\n"):
        pairs = [[timed([*LABYRINTH, *each, "--headless"], stdin)[0] for each in commands] for _ in range(15)]
        ours, peer = map(statistics.median, zip(*pairs, strict=True))
        print(
            f"{rounds} of size 100, headless: {ours:.2f} s; peer, run {peer:.2f} s; {ours / peer:.2f} times"
        )


def beside_free_pascal():
    seconds, printed = min(timed([*LABYRINTH, "pascal", COMPUTING, "--headless"]) for _ in range(3))
    print(f"computing.pas, with its translation: {seconds:.2f} s")
    if not shutil.which("fpc"):
        print("peer: Free Pascal is not installed")
        return
    with tempfile.TemporaryDirectory() as folder:
        compiling, _ = timed(["fpc", "-Miso", "-Cr", f"-FE{folder}", COMPUTING])
        running, its_output = min(timed([Path(folder, "computing")]) for _ in range(3))
    assert printed == its_output
    print(f"peer, Free Pascal with range checks: {compiling:.2f} s to compile, {running:.3f} s to run")


def main():
    beside_run()
    beside_free_pascal()
