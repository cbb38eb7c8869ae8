"""A step of a film in words."""

from collections.abc import Mapping

from ..mazes import Cell, Kind, Side
from ..view.films import Film, GrowthFilm, SearchFilm

Words = Mapping[str, str]


def spelt(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def side_name(side: Side, words: Words) -> str:
    return words[side.name.lower()]


def counts(film: Film, step: int, words: Words) -> str:
    if isinstance(film, SearchFilm):
        figures = {"visited": film.step(step).visited, "length": len(film.trail(step)) - 1}
        return words["counts"].format(step=step, steps=film.length, **figures)
    return words["growth_counts"].format(step=step, steps=film.length, areas=film.length + 1 - step)


def sentence(film: Film, step: int, words: Words) -> str:
    if isinstance(film, GrowthFilm):
        if step in (0, film.length):
            return words["grown" if step else "ungrown"]
        one, other = film.passages[step - 1].tolist()
        return words["opened"].format(one=spelt(one), other=spelt(other))
    if not isinstance(film, SearchFilm):
        return words["no_growth"]
    if step == film.length:
        return words[film.trace.outcome].format(length=film.trace.path_length, depth=film.trace.max_depth)
    kind, origin, target = film.trace.moves[step]
    go = side_name(next(side for side in Side if side.of(origin) == target), words)
    if kind in (Kind.FORWARD, Kind.BACK) and not film.trace.has_table:
        return words[kind].format(go=go, cell=spelt(target))
    if kind not in (Kind.FORWARD, Kind.BACK):
        return words[kind].format(go=go, cell=spelt(origin))
    failed = [entry for entry in film.step(step).tries() if entry.result not in ("taken", "untried")]
    why = (
        words[failed[-1].result].format(go=side_name(failed[-1].go, words))
        if failed
        else words["first_choice"]
    )
    return f"{why[0].upper()}{why[1:]}\n" + words[kind].format(go=go, cell=spelt(target))


def about_cell(film: Film, step: int, cell: Cell, words: Words) -> str:
    """In the Pascal program's terms."""
    w = film.maze.w[cell[0]][cell[1]]
    sides = "+".join(side_name(side, words) for side in Side if w & side) or words["no_walls"]
    v = isinstance(film, SearchFilm) and film.step(step).has_visited(cell)
    return f"lab[{spelt(cell)}]: w={w} v={str(v).upper()}\n" + words["own_walls"].format(sides=sides)
