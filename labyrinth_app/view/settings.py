"""A run as a value, whether it came from the command line, a menu or an address."""

from dataclasses import dataclass, field

from riscos_compat import InputError
from riscos_compat.vdu import PALETTE_NAMES, find_mode

from ..mazes import SOLVERS, Source
from ..messages import LANGUAGES
from ..original.lab import minSize
from ..values import Value
from .layout import demo_field


@dataclass(frozen=True)
class Settings:
    """Without `size` and `rounds` the program asks."""

    size: int | None = None
    rounds: int | None = None
    source: Source = field(default_factory=Source)
    solver: str = "possible"
    stack_limit: int | None = None
    language: str = "en"
    mode: int = 27
    palette: str = ""  # by default the profile's
    speed: float | str | None = None  # moves a second, "arm2" or "max"; by default one that can be watched

    def __post_init__(self) -> None:
        vars(self).update(
            solver=Value("solver", self.solver).choice(SOLVERS),
            language=Value("language", self.language).choice(LANGUAGES),
            palette=Value("palette", self.palette or self.source.build.palette).choice(PALETTE_NAMES),
        )
        largest = demo_field(find_mode(self.mode), self.palette).largest
        if self.size is not None and not minSize <= self.size <= largest:
            raise InputError(
                f"mode {self.mode} has no room for size {self.size}; it shows sizes "
                f"{minSize} to {largest}, and modes 12, 20 and 27 show all up to 100"
            )
        for end in filter(None, (self.source.start, self.source.goal)):
            if max(end) >= (self.size or largest):
                raise InputError(f"the cell {end} is outside a field of size {self.size or largest}")
