"""What each screen of the exhibit is given: the machine, the settings, the language and its tools."""

from collections.abc import Callable
from datetime import datetime

from riscos_compat import Key, Machine

from .bests_file import BestsFile
from .controls import Controls
from .playlist import Playlists
from .scores import Scores
from .screen.canvas import Canvas
from .screen.frame import Frame
from .screen.looks import Looks
from .screen.panel import Panel
from .settings.config import Config
from .settings.texts import Language, Text


class Stage:
    """`clock` gives the local time. `bests` is where the day's best races last through a restart."""

    def __init__(
        self,
        machine: Machine,
        config: Config,
        clock: Callable[[], datetime] = datetime.now,
        bests: BestsFile | None = None,
    ) -> None:
        self.machine = machine
        self.config = config
        self.clock = clock
        self.language = config.languages[0]
        self.profile = config.profile
        self.order = config.profile.search_order
        self.controls = Controls(machine.host, config.keys)
        machine.host = self.controls
        self.looks = Looks(config.profile)
        self.canvas = Canvas(machine, self.looks.palette)
        self.panel = Panel(machine, self.canvas, lambda: self.words)
        self.frame = Frame(self.canvas, self.panel, lambda: self.words)
        self.playlists = Playlists(config.profile)
        self.scores = Scores(config, clock, bests)

    @property
    def words(self) -> dict[str, Text]:
        return self.language.texts["exhibit"]

    @property
    def other_languages(self) -> list[Language]:
        return [each for each in self.config.languages if each is not self.language]

    @property
    def escape_key(self) -> str:
        """The key that labels name for going back. On the page a letter stands for Escape."""
        return next((key for key, meaning in self.config.keys.items() if meaning == Key.ESCAPE), Key.ESCAPE)

    def has(self, *inputs: str) -> bool:
        """Whether visitors have any of those controls."""
        return self.config.input in ("all", *inputs)

    def for_the_input(self, key: str) -> str:
        """A text, in the form that names the visitors' controls."""
        return self.words.get(f"{key}_{self.config.input}", self.words[key])

    def invite(self) -> None:
        """Fill the footer of a scene, where there is anything to press."""
        codes = [language.code for language in self.config.languages]
        if self.config.input != "none":
            text = self.for_the_input("invitation")
            self.frame.invite(text, codes, self.language.code, has_arrows=self.has("keyboard", "stick"))

    def is_open(self) -> bool:
        return self.config.hours.is_open(self.clock())

    def hold(self, seconds: float) -> None:
        """Leave the screen as it is, with its latest counts."""
        self.panel.show_counts()
        self.machine.wait(seconds)
