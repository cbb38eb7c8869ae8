"""The cases that the suite leaves out, since they repeat a test with more seeds or sizes."""

import subprocess
import sys

from support import ROOT


def main():
    subprocess.run([sys.executable, "-m", "pytest", "-q", "-n", "auto", "-m", "long"], cwd=ROOT, check=True)
