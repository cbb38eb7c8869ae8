"""A museum's settings as one value. `defaults.toml` explains each."""

from dataclasses import dataclass
from pathlib import Path

from ...model import Profile
from .cards import Card
from .hours import Hours
from .label import Label
from .programs import OwnProgram
from .texts import Language


@dataclass(frozen=True)
class Config:
    scenes: list[str]
    cards: dict[str, Card]
    programs: dict[str, OwnProgram]
    label: Label
    languages: list[Language]  # the default first
    input: str
    keys: dict[str, str]  # the arrow or Return for which each stands
    exit_chord: frozenset[str]
    idle_seconds: float
    pace: float
    volume: float
    screen: int | None
    scale: str
    hours: Hours
    usage_log: Path | None
    profile: Profile
    sizes: dict[str, list[int]]  # by scene
    files: list[Path]  # that it has read: languages, pictures, sources and profiles
