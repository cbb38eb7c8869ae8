"""One maze on the desktop: where it came from, its edits, and the step at which its windows stand."""

import sys
from collections.abc import Callable
from dataclasses import replace

from ..mazes import Maze, Round, Source, Trace, solve
from ..mazes.kruskal import wall_costs
from ..original.search import Stop
from ..view.films import Film, GrowthFilm, SearchFilm
from ..view.settings import Settings

GROWTH = "growth"  # in place of a solver
RATES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)  # steps a second

_END = sys.maxsize  # as a step, it stays at the end whatever an edit does to the search


class Document:
    """Each of `watchers` is called after a change. A search is redone when it is next looked at."""

    def __init__(self, settings: Settings, size: int, name: str | None = None) -> None:
        self.watchers: list[Callable[[], None]] = []
        self.shows: list[str] = []  # what each of its windows does
        self.profile, self.stack_limit = settings.source.profile, settings.stack_limit
        self._order, self._films = settings.source.build.search_order, dict[str, Film]()
        self.rate: float
        self.start_over(settings.source, size)
        self.name = name
        if isinstance(speed := settings.speed, int | float) or speed == "max":
            self.rate = RATES[-1] if isinstance(speed, str) else speed

    def start_over(self, source: Source, size: int) -> None:
        first = next(rounds := source.rounds(size))
        self.source, self._rounds = source, rounds
        self.rate = min(RATES, key=lambda rate: abs(rate - size**2 / 60))
        self._begin(first)

    def vary(self, size: int | None = None, seed: int | None = None, kind: str | None = None) -> None:
        """The first maze of another sequence. Ends that were put by hand belong to the old size."""
        old = self.source
        kind = kind or ("original" if old.given else old.kind)
        profile = self.profile if kind == "original" else None
        seed = old.seed if seed is None and profile is old.profile else seed
        source = replace(old, kind=kind, seed=seed, profile=profile, given=None)
        self.start_over(replace(source, start=None, goal=None) if size else source, size or self.maze.size)

    def next_maze(self) -> None:
        self._begin(made) if (made := next(self._rounds, None)) else self.vary()

    def _begin(self, made: Round) -> None:
        self.round, self.name = made, None
        self.maze = self._saved = made.maze
        self._history: list[Maze] = []
        self._step, self._owed, self.is_playing = 0, 0.0, True
        self._search_again()

    # Editing

    @property
    def is_modified(self) -> bool:
        return self.maze != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def can_grow(self) -> bool:
        return self.source.kind == "kruskal" and self.maze.w == self.round.maze.w

    def edit(self, maze: Maze, since: Maze) -> None:
        """All the edits since one maze are undone together."""
        if maze != self.maze:
            if self.maze is since:
                self._history.append(since)
            self.maze = maze
            self._search_again()

    def undo(self) -> None:
        if self._history:
            self.maze = self._history.pop()
            self._search_again()

    def was_saved(self, name: str) -> None:
        self._saved, self.name = self.maze, name
        self.changed()

    def limit_the_stack(self, limit: int | None) -> None:
        self.stack_limit = limit
        self._search_again()

    def _search_again(self) -> None:
        self._films.clear()
        self.changed()

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher()

    # Playing

    def film(self, show: str) -> Film:
        if show not in self._films:
            self._films[show] = self._grown() if show == GROWTH else SearchFilm(self._searched(show))
        return self._films[show]

    def _grown(self) -> Film:
        if not self.can_grow:
            return Film(self.maze)
        return GrowthFilm(
            self.maze, wall_costs(self.maze.size, self.source.build.first_seed(self.round.seed))
        )

    def _searched(self, solver: str) -> Trace:
        def watch(trace: Trace) -> None:
            if self.stack_limit and trace.depth > self.stack_limit:
                raise Stop("stack-overflow")

        return solve(self.maze, solver, order=self._order, watch=watch if self.stack_limit else None)

    @property
    def length(self) -> int:
        return max((self.film(show).length for show in self.shows), default=0)

    @property
    def step(self) -> int:
        return min(self._step, self.length)

    def go_to(self, step: int, *, plays_on: bool = False) -> None:
        self._step = _END if step >= self.length else max(step, 0)
        self.is_playing = plays_on and step < self.length
        self.changed()

    def play_or_pause(self) -> None:
        self.go_to(0 if self.step == self.length else self.step, plays_on=not self.is_playing)

    def hurry(self, way: int) -> None:
        beyond = [rate for rate in RATES[::way] if (rate - self.rate) * way > 0]
        self.rate = beyond[0] if beyond else self.rate
        self.changed()

    def play_for(self, seconds: float) -> bool:
        """True if the end has just been reached."""
        steps, self._owed = divmod(self._owed + seconds * self.rate * self.is_playing, 1)
        if steps:
            self.go_to(self.step + int(steps), plays_on=True)
        return bool(steps) and not self.is_playing
