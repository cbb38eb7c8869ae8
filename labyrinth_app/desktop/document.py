"""One maze on the desktop: where it came from, its edits, and the player that all its windows follow."""

from collections.abc import Callable
from dataclasses import replace

from riscos_compat.pen import Colour

from ..model import Maze, Round, Source, Trace, solve
from ..model.kruskal import wall_costs
from ..original import Stop
from ..pictures import Appearance, Film, GrowthFilm, SearchFilm
from ..view.player import Player
from ..view.settings import DEFAULT_SIZE, Settings

GROWTH = "growth"  # in place of a solver
HIGHLIGHT = Colour.ORANGE  # of the cell in which a step takes place

_RATES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)  # steps a second
_USUAL_SECONDS = 60  # for as many steps as there are cells


class Document:
    """Each of `watchers` is called after a change. A search is redone when it is next looked at."""

    def __init__(self, settings: Settings, name: str | None = None) -> None:
        self.watchers: list[Callable[[], None]] = []
        self.shows: list[str] = []  # for each of its windows, a solver or GROWTH
        self.stack_limit = settings.stack_limit
        self.appearance = Appearance.of(settings.source.build)
        self.player = Player(self, _RATES[0], _RATES, self.changed)
        self._profile = settings.source.profile
        self._order = settings.source.build.search_order
        self._films: dict[str, Film] = {}
        self._start_over(settings.source, settings.size or DEFAULT_SIZE)
        self.name = name
        self.set_speed(settings.speed)

    def set_speed(self, speed: float | str | None) -> None:
        """Without one, it suits the size."""
        if speed == "max":
            self.player.rate = _RATES[-1]
        elif isinstance(speed, int | float):
            self.player.rate = speed
        else:
            self.player.rate = min(_RATES, key=lambda rate: abs(rate - self.size**2 / _USUAL_SECONDS))
        self.changed()

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher()

    # Other mazes

    def vary(self, size: int | None = None, seed: int | None = None, kind: str | None = None) -> None:
        """Take the first maze of another sequence."""
        old = self.source
        kind = kind or ("original" if old.given else old.kind)
        profile = self._profile if kind == "original" else None
        if seed is None and profile is old.profile:
            seed = old.seed
        source = replace(old, kind=kind, seed=seed, profile=profile, given=None)
        if size:  # ends that were put by hand belong to the old size
            source = replace(source, start=None, goal=None)
        self._start_over(source, size or self.size)

    @property
    def size(self) -> int:
        """As it is typed."""
        return self.maze.size if self.source.given else self.source.build.typed_size(self.maze.size)

    def next_maze(self) -> None:
        made = next(self._rounds, None)
        if made:
            self._begin(made)
        else:  # after a maze from a file
            self.vary()

    def _start_over(self, source: Source, size: int) -> None:
        rounds = source.rounds(size)
        first = next(rounds)  # which may fail, and then all stays as it was
        self.source = source
        self._rounds = rounds
        self._begin(first)
        self.set_speed(None)

    def _begin(self, made: Round) -> None:
        self.round = made
        self.name = None
        self.maze = made.maze
        self._saved: Maze | None = made.maze
        self._history: list[Maze] = []
        self.player.restart()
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
        """Change the maze. All the edits since one maze are undone together."""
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
        self._saved = self.maze
        self.name = name
        self.changed()

    def was_never_saved(self) -> None:
        self._saved = None
        self.changed()

    def limit_the_stack(self, limit: int | None) -> None:
        self.stack_limit = limit
        self._search_again()

    # Films

    @property
    def length(self) -> int:
        """That of the longest film in any of its windows."""
        return max((self.film(show).length for show in self.shows), default=0)

    def film(self, show: str) -> Film:
        if show not in self._films:
            self._films[show] = self._growth() if show == GROWTH else self._search(show)
        return self._films[show]

    def _search_again(self) -> None:
        self._films.clear()
        self.changed()

    def _growth(self) -> Film:
        if not self.can_grow:
            return Film(self.maze, self.appearance)
        seed = self.source.build.first_seed(self.round.seed)
        return GrowthFilm(self.maze, self.appearance, wall_costs(self.maze.size, seed))

    def _search(self, solver: str) -> Film:
        def watch(trace: Trace) -> None:
            if self.stack_limit and trace.depth > self.stack_limit:
                raise Stop("stack-overflow")

        trace = solve(self.maze, solver, self._order, watch if self.stack_limit else None)
        return SearchFilm(trace, self.appearance, HIGHLIGHT)
