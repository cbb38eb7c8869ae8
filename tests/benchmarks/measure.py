"""Clocks and memory gauges."""

import re
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

# A child's ru_maxrss starts from its parent's, so the child reports its own peak.
_REPORT_PEAK = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read()))\n"
LABYRINTH = "from labyrinth_app.cli import main; raise SystemExit(main())"


def best(function, repeat=3):
    return min(timeit.repeat(function, number=1, repeat=repeat))


def megabytes(field, status=None):
    status = status or Path("/proc/self/status").read_text()
    return int(re.search(field + r":\s*(\d+)", status)[1]) * 1024 / 1e6


def in_own_process(function):
    """So that the other benchmarks' memory does not count."""
    code = f"from {function.__module__} import {function.__name__} as run; run()"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[1], check=True)


def process(code, arguments="", repeat=1, stdin=""):
    """The least wall time of a whole Python process, and its peak resident memory, in words."""
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(repeat):
            start = time.perf_counter()
            command = [sys.executable, "-c", _REPORT_PEAK + code, *arguments.split()]
            done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True)
            assert done.returncode < 2, done.stderr
            runs.append((time.perf_counter() - start, megabytes("VmHWM", done.stdout)))
    return "{:.2f} s, {:.0f} MB".format(*min(runs))
