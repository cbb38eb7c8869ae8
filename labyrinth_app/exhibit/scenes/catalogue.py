"""The scenes of the attract loop, by the names that the settings give them."""

from collections.abc import Callable

from ..stage import Stage
from .card import show_card
from .compare import COMPARE
from .explain import EXPLAIN
from .history import history
from .kruskal import KRUSKAL
from .listing import LISTING
from .live import CRASH, DEMO
from .program import show_program
from .right_hand import RIGHT_HAND
from .title import TITLE

_WITH_A_MAZE = TITLE, DEMO, EXPLAIN, LISTING, COMPARE, KRUSKAL, RIGHT_HAND, CRASH
SCENES: dict[str, Callable[[Stage], None]] = {each.name: each for each in _WITH_A_MAZE}
SCENES["history"] = history


def show_scene(stage: Stage, name: str) -> None:
    """One of ours, or a curator's card or program."""
    if name in stage.config.cards:
        show_card(stage, stage.config.cards[name])
    elif name in stage.config.programs:
        show_program(stage, stage.config.programs[name])
    else:
        SCENES[name](stage)
