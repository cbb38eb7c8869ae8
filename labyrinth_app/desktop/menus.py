"""The menu of a maze window."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from riscos_compat import InputError
from riscos_compat.wimp import Item, Menu, Wimp
from riscos_compat.xlib import startSeed

from ..model import GENERATORS, SOLVERS
from ..model.maze import LARGEST_ON_SCREEN
from ..typed_numbers import whole_number
from .document import GROWTH
from .maze_window import MazeWindow
from .questions import Questions
from .saving import Saving
from .workspace import Workspace

_SIZES = 5, 10, 15, 20, 30, 50, 100
_LIMITS = 20, 100, 1200
_DEEPEST = 4 * LARGEST_ON_SCREEN**2  # of any search


class MazeMenu:
    """Ticks and shades are functions, since ADJUST keeps a menu open while its items change."""

    def __init__(
        self,
        window: MazeWindow,
        wimp: Wimp,
        words: Mapping[str, str],
        workspace: Workspace,
        saving: Saving,
        questions: Questions,
    ) -> None:
        self._window = window
        self._document = window.document
        self._wimp = wimp
        self._words = words
        self._workspace = workspace
        self._saving = saving
        self._questions = questions

    def menu(self) -> Menu:
        window, document, workspace = self._window, self._document, self._workspace
        undo = self._item("undo", document.undo)
        undo.shaded = lambda: not document.can_undo
        items = [
            self._item("next", lambda: workspace.next_maze(document)),
            self._parent("size", self._sizes()),
            self._parent("seed", self._seeds()),
            self._parent("generator", [self._kind(kind) for kind in GENERATORS], dotted=True),
            self._parent("solver", self._shows(workspace.switch, ticks_the_current=True)),
            self._parent("compare", self._shows(workspace.compare, ticks_the_current=False)),
            self._parent("limit", self._limits()),
            self._item("inspector", workspace.show_inspector),
            self._item("fit", lambda: window.zoom(None), dotted=True),
            undo,
            self._parent("save", [self._save(kind) for kind in self._saving.kinds]),
            self._item("close", window.close_requested),
        ]
        return Menu("Labyrinth", items)

    def _item(self, key: str, action: Callable[[], object] | None, *, dotted: bool = False) -> Item:
        return Item(self._words[f"item_{key}"], action, dotted=dotted, help=self._words[f"help_{key}"])

    def _parent(self, key: str, children: list[Item], *, dotted: bool = False) -> Item:
        """An item with a submenu, whose items take its help if they have none."""
        parent = self._item(key, None, dotted=dotted)
        parent.submenu = Menu(parent.text, children)
        for child in children:
            child.help = child.help or parent.help
        return parent

    def _vary(self, **change: Any) -> None:
        self._questions.replace(self._document, partial(self._document.vary, **change))

    def _sizes(self) -> list[Item]:
        limits = least, greatest = self._document.source.build.sizes
        usual = [size for size in _SIZES if least <= size <= greatest]
        return self._numbers(usual, lambda: self._document.size, limits, lambda size: self._vary(size=size))

    def _seeds(self) -> list[Item]:
        document = self._document
        limits = 0, document.source.build.modulus - 1
        return self._numbers(
            [startSeed], lambda: document.round.seed, limits, lambda seed: self._vary(seed=seed)
        )

    def _limits(self) -> list[Item]:
        document = self._document
        unlimited = Item(
            self._words["no_limit"],
            lambda: document.limit_the_stack(None),
            ticked=lambda: not document.stack_limit,
        )
        return [
            unlimited,
            *self._numbers(_LIMITS, lambda: document.stack_limit, (1, _DEEPEST), document.limit_the_stack),
        ]

    def _numbers(
        self,
        usual: Sequence[int],
        current: Callable[[], int | None],
        limits: tuple[int, int],
        take: Callable[[int], object],
    ) -> list[Item]:
        """Some usual numbers, and an item into which any other can be typed."""
        low, high = limits

        def item(number: int) -> Item:
            is_last = number == usual[-1]
            return Item(str(number), lambda: take(number), ticked=lambda: current() == number, dotted=is_last)

        def entered(text: str) -> None:
            try:
                number = whole_number(text, low, high)
            except InputError:
                self._wimp.report(self._words["bad_number"].format(low=low, high=high))
            else:
                take(number)

        typed = "" if current() is None else str(current())
        return [*map(item, usual), Item(typed, entered=entered, help=self._words["help_number"])]

    def _kind(self, kind: str) -> Item:
        name = self._words.get(kind, kind)
        return Item(name, lambda: self._vary(kind=kind), ticked=lambda: self._document.source.kind == kind)

    def _shows(self, act: Callable[[MazeWindow, str], object], *, ticks_the_current: bool) -> list[Item]:
        def item(show: str) -> Item:
            return Item(
                self._words.get(show, show),
                lambda: act(self._window, show),
                ticked=lambda: ticks_the_current and self._window.show == show,
                shaded=lambda: show == GROWTH and not self._document.can_grow,
                help=self._words.get(f"help_{show}", ""),
            )

        return [item(show) for show in (*SOLVERS, GROWTH)]

    def _save(self, kind: str) -> Item:
        return Item(self._words[f"save_{kind}"], submenu=partial(self._saving.box, self._window, kind))
