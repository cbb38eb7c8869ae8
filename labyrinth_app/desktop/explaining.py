"""A step of a film in words."""

from collections.abc import Mapping

from ..model import Cell, Kind, Side
from ..pictures import Film, GrowthFilm, SearchFilm

Words = Mapping[str, str]


def spelt(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def counts(film: Film, step: int, words: Words) -> str:
    if isinstance(film, SearchFilm):
        figures = {"visited": film.step(step).visited, "length": len(film.trail(step)) - 1}
        return words["counts"].format(step=step, steps=film.length, **figures)
    return words["growth_counts"].format(step=step, steps=film.length, areas=film.length + 1 - step)


def sentence(film: Film, step: int, words: Words) -> str:
    """What happens next, or how it has ended."""
    if isinstance(film, GrowthFilm):
        return _of_growth(film, step, words)
    if isinstance(film, SearchFilm):
        return _of_search(film, step, words)
    return words["no_growth"]


def about_cell(film: Film, step: int, cell: Cell, words: Words) -> str:
    """A cell's record, as the Pascal program holds it."""
    walls = film.maze.w[cell[0]][cell[1]]
    sides = "+".join(_side_name(side, words) for side in Side if walls & side) or words["no_walls"]
    is_visited = isinstance(film, SearchFilm) and film.step(step).has_visited(cell)
    return f"lab[{spelt(cell)}]: w={walls} v={str(is_visited).upper()}\n" + words["own_walls"].format(
        sides=sides
    )


def _side_name(side: Side, words: Words) -> str:
    return words[side.name.lower()]


def _of_growth(film: GrowthFilm, step: int, words: Words) -> str:
    if step in (0, film.length):
        return words["grown" if step else "ungrown"]
    one, other = film.passages[step - 1].tolist()
    return words["opened"].format(one=spelt(one), other=spelt(other))


def _of_search(film: SearchFilm, step: int, words: Words) -> str:
    trace = film.trace
    if step == film.length:
        return words[trace.outcome].format(length=trace.path_length, depth=trace.max_depth)
    move = trace.moves[step]
    assert move.side
    go = _side_name(move.side, words)
    if move.kind not in (Kind.FORWARD, Kind.BACK):
        return words[move.kind].format(go=go, cell=spelt(move.origin))
    coming = words[move.kind].format(go=go, cell=spelt(move.target))
    if not trace.has_table:
        return coming
    why = words["first_choice"]
    for entry in film.step(step).tries():
        if entry.result not in ("taken", "untried"):  # the last such is told of
            why = words[entry.result].format(go=_side_name(entry.go, words))
    return f"{why[0].upper()}{why[1:]}\n{coming}"
