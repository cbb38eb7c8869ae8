"""What the inspector shows in place of the stack: the Pascal text of `Possible`, with a line lit."""

from collections.abc import Callable, Mapping

from riscos_compat.vdu import Rect
from riscos_compat.wimp import ActionButton, Colour, Icon, Label, Pen

from ..pictures import SearchFilm
from ..view.listing import HEIGHT, WIDTH, Moment, draw_listing, line_box, moment_at
from .maze_window import MazeWindow

_TOOLBAR_HEIGHT = 80
_TEXT = Rect.sized(0, _TOOLBAR_HEIGHT, WIDTH, HEIGHT)
_BUTTON = Rect.sized(3, 2, WIDTH - 6, 20)
_LABEL = Rect.sized(0, 22, WIDTH, 18)
_VARIABLES = Rect.sized(3, 40, WIDTH - 6, 38)


class ListingPane:
    width = WIDTH
    height = _TOOLBAR_HEIGHT + HEIGHT
    toolbar_height = _TOOLBAR_HEIGHT

    def __init__(self, words: Mapping[str, str], leave: Callable[[], None]) -> None:
        self.help = words["help_lit_line"]
        self._words = words
        self._moment: Moment | None = None
        self._variables = Label(_VARIABLES, help=words["help_lit_line"], bordered=True, paper=Colour.CREAM)
        button = ActionButton(_BUTTON, words["show_stack"], words["help_listing"], action=leave)
        self.toolbar: list[Icon] = [button, Label(_LABEL, words["listing_label"]), self._variables]

    @property
    def lit_box(self) -> Rect | None:
        return line_box(_TEXT, self._moment.line) if self._moment else None

    def follow(self, subject: MazeWindow | None) -> None:
        if not (subject and isinstance(subject.film, SearchFilm) and subject.film.trace.solver == "possible"):
            self._moment = None
            self._variables.text = self._words["no_listing"]
            return
        self._moment = moment_at(subject.film.trace, subject.step)
        here, goal, i, there, found = (
            f"{name} = {value}" for name, value in self._moment.variables().items()
        )
        level = f"{self._words['level']} {self._moment.level}"
        self._variables.text = f"{level}:  {here}   {goal}\n{i}   {there}   {found}"

    def draw(self, pen: Pen) -> None:
        draw_listing(pen, _TEXT, self._moment.line if self._moment else None)
