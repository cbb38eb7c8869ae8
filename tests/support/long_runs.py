"""Cases that only repeat a test with more seeds or sizes. `python tests/benchmarks long` runs them."""

import pytest


def long(*values):
    """One case that the suite leaves out."""
    return pytest.param(*values, marks=pytest.mark.long)


def only(kept, among):
    """All those cases, of which the suite runs the ones that are kept."""
    return [case if case in kept else long(case) for case in among]
