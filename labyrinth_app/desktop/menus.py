"""The menu of a maze window."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from riscos_compat import InputError
from riscos_compat.wimp import Item, Menu

from ..mazes import GENERATORS, SOLVERS
from ..original import startSeed
from ..original.lab import maxSize, minSize
from ..values import Value
from .document import GROWTH

if TYPE_CHECKING:
    from .maze_window import MazeWindow

_SIZES = 5, 10, 15, 20, 30, 50, 100
_LIMITS = 20, 100, 1200


def maze_menu(window: "MazeWindow") -> Menu:
    application, document, words = window.application, window.document, window.application.words

    def item(key: str, action: Callable[[], object] | None = None, *, dotted: bool = False) -> Item:
        return Item(words[f"item_{key}"], action, dotted=dotted, help=words[f"help_{key}"])

    def parent(key: str, items: Iterator[Item] | list[Item], *, dotted: bool = False) -> Item:
        children, text = list(items), words[f"item_{key}"]
        for child in children:
            child.help = child.help or words[f"help_{key}"]
        return Item(text, submenu=Menu(text, children), dotted=dotted, help=words[f"help_{key}"])

    def vary(name: str, value: int | str) -> None:
        application.replace(document, lambda: document.vary(**{name: value}))  # type: ignore[arg-type]

    def numbers(
        usual: tuple[int, ...],
        now: Callable[[], int | None],
        span: tuple[int, int],
        take: Callable[[int], object],
    ) -> Iterator[Item]:
        def entered(text: str) -> None:
            try:
                number = Value("", int(text)).whole(*span)
            except (ValueError, InputError):
                application.wimp.report(words["bad_number"].format(low=span[0], high=span[1]))
            else:
                take(number)

        for number in usual:
            is_now = partial(lambda number: now() == number, number)
            yield Item(str(number), partial(take, number), ticked=is_now, dotted=number == usual[-1])
        yield Item("" if now() is None else str(now()), entered=entered, help=words["help_number"])

    def shows(act: Callable[[str], object], *, are_ticked: bool) -> Iterator[Item]:
        for show in *SOLVERS, GROWTH:
            yield Item(
                words.get(show, show),
                partial(act, show),
                ticked=partial(lambda show: are_ticked and window.show == show, show),
                shaded=partial(lambda show: show == GROWTH and not document.can_grow, show),
                help=words.get(f"help_{show}", ""),
            )

    kinds = (
        Item(
            words.get(kind, kind),
            partial(vary, "kind", kind),
            ticked=partial(lambda kind: document.source.kind == kind, kind),
        )
        for kind in GENERATORS
    )
    saves = (
        Item(words[f"save_{kind}"], submenu=partial(application.saving.box, window, kind))
        for kind in application.saving.kinds
    )
    unlimited = Item(
        words["no_limit"], lambda: document.limit_the_stack(None), ticked=lambda: not document.stack_limit
    )
    seeds = 0, document.source.build.modulus - 1
    return Menu(
        "Labyrinth",
        [
            item("next", lambda: application.replace(document, document.next_maze)),
            parent(
                "size", numbers(_SIZES, lambda: document.maze.size, (minSize, maxSize), partial(vary, "size"))
            ),
            parent("seed", numbers((startSeed,), lambda: document.round.seed, seeds, partial(vary, "seed"))),
            parent("generator", kinds, dotted=True),
            parent("solver", shows(partial(application.switch, window), are_ticked=True)),
            parent("compare", shows(partial(application.compare, window), are_ticked=False)),
            parent(
                "limit",
                [
                    unlimited,
                    *numbers(_LIMITS, lambda: document.stack_limit, (1, 40000), document.limit_the_stack),
                ],
            ),
            item("inspector", application.show_inspector),
            item("fit", lambda: window.zoom(None), dotted=True),
            Item(
                words["item_undo"],
                document.undo,
                shaded=lambda: not document.can_undo,
                help=words["help_undo"],
            ),
            parent("save", saves),
            item("close", window.close_requested),
        ],
    )
