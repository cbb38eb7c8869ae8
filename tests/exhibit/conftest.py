"""A visit to the exhibit, against virtual time."""

from pathlib import Path

import pytest

from support.visitor import Visitor


@pytest.fixture
def visit(labyrinth):
    """As a decorator, runs a visit to its end, with the settings in `c.toml`."""

    def run(steps):
        visitor = Visitor(steps)
        assert labyrinth("exhibit --config c.toml", host=visitor) == (0, "", "")
        assert visitor.ran_out

    Path("c.toml").touch()
    return run
