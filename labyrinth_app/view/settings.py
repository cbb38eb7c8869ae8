"""A run as a value, whether it came from the command line, a menu or an address."""

from dataclasses import dataclass, field
from pathlib import Path

from ..formats.reports import provenance
from ..model import Source

DEFAULT_SIZE = 20


@dataclass(frozen=True)
class Settings:
    # The mazes and the search. Without `size` and `rounds` the demo asks.
    size: int | None = None
    rounds: int | None = None
    source: Source = field(default_factory=Source)
    solver: str = "possible"
    stack_limit: int | None = None

    # The screen.
    language: str = "en"
    mode: int = 27
    chosen_palette: str | None = None
    font: Path | None = None
    speed: float | str | None = None  # moves a second, "arm2" or "max"; by default one that can be watched

    # The window.
    headless: bool = False
    fullscreen: bool = False
    scale: str | None = None
    mute: bool = False
    duration: float | None = None  # in virtual seconds

    # Files.
    screenshot: Path | None = None
    record: Path | None = None
    spool: Path | None = None
    force: bool = False  # whether they may replace any file
    maze_file: Path | None = None  # from which the source has its maze
    account: str = ""  # of what was read there, and what was chosen
    inputs: tuple[Path, ...] = ()  # all that these settings read, which no output may replace
    profile_name: str | None = None

    @property
    def palette(self) -> str:
        return self.chosen_palette or self.source.build.palette

    @property
    def machine_speed(self) -> str:
        return "max" if self.speed == "max" else "arm2"

    @property
    def provenance(self) -> dict[str, object]:
        return provenance(self.source.profile, self.profile_name)
