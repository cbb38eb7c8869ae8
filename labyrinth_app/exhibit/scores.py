"""What is counted of the visitors: the day's best races, and the usage log."""

from collections.abc import Callable
from datetime import date, datetime

from ..formats.usage_log import UsageLog
from .bests_file import BestsFile
from .settings.config import Config


class Scores:
    def __init__(self, config: Config, clock: Callable[[], datetime], bests: BestsFile | None = None) -> None:
        self.log = UsageLog(config.usage_log, (each.code for each in config.languages))
        self._clock = clock
        self._bests = bests
        self._today: date | None = None
        self._margins: dict[str, int] = {}  # the best of the day, by level

    def note_the_day(self) -> date:
        """A new day has a row in the log, and only its own best races."""
        today = self._clock().date()
        if today != self._today:
            self._today = today
            self._margins = self._bests.read(today) if self._bests else {}
            self.log.add(today)
        return today

    def best_today(self, level: str) -> int:
        return self._margins.get(level, 0)

    def finish_walk(self, level: str, margin: int) -> None:
        """A visitor has reached the goal, in `margin` steps fewer than the search."""
        today = self.note_the_day()
        if margin > self.best_today(level):
            self._margins[level] = margin
            if self._bests:
                self._bests.write(today, self._margins)
        self.log.add(today, walks_finished=1, walks_won=1 if margin > 0 else 0)
