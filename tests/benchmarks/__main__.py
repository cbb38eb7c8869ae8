"""`python tests/benchmarks [NAME ...]` measures speed and memory. It needs Linux, Xvfb and xdotool."""

import importlib
import sys
from pathlib import Path

HERE = Path(__file__).parent
sys.path[0] = str(HERE.parent)

for name in sys.argv[1:] or sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py")):
    print(f"\n# {name}")
    importlib.import_module(f"benchmarks.bench_{name}").main()
