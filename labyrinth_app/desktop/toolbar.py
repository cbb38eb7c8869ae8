"""The controls at the top of a maze window."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from riscos_compat.vdu import Rect
from riscos_compat.wimp import ActionButton, Click, Colour, Drag, Icon, Label, Pen, Point

from .art import SIGNS
from .document import Document

HEIGHT, LEAST_WIDTH = 78, 296


@dataclass(eq=False)
class Readout(Label):
    """Its text is asked for when it is drawn, so that many edits in one frame cost one search."""

    source: Callable[[], str] = str

    def draw(self, pen: Pen) -> None:
        vars(self)["text"] = self.source()
        super().draw(pen)


class Slider(Icon):
    def __init__(self, document: Document, help_text: str) -> None:
        super().__init__(Rect(0, 0, 0, 0), help=help_text)
        self._document = document

    def draw(self, pen: Pen) -> None:
        track, document = self.box.inset(0, 6), self._document
        x = self.box.x0 + (self.box.width - 12) * document.step // max(document.length, 1)
        pen.card(track, Colour.WHITE)
        pen.fill(track.inset(*pen.grain)._replace(x1=x), Colour.NAVY)
        pen.card(self.box.placed(x=x, width=12), Colour.ORANGE)

    def clicked(self, click: Click) -> Drag:
        def scrub(to: Point) -> None:
            if self.window:
                share = (to[0] - self.window.on_screen(self).x0 - 6) / (self.box.width - 12)
                self._document.go_to(round(share * self._document.length))

        if self.window:
            scrub((self.window.area.x0 + click.at[0], 0))
        return Drag(scrub, at_once=True)


class Toolbar:
    def __init__(
        self,
        document: Document,
        words: Mapping[str, str],
        actions: Mapping[str, Callable[[], object]],
        counts: Callable[[], str],
    ) -> None:
        self._document, self._words = document, words
        texts = {"slower": "-", "faster": "+", "menu": words["menu"]}
        self.buttons = {
            name: ActionButton(
                Rect(0, 0, 0, 0),
                texts.get(name, ""),
                words[f"help_{name}"],
                action=action,
                picture=SIGNS.get(name),
                repeats=name in ("back", "forward"),
                paper=Colour.CREAM if name in ("play", "menu") else None,
            )
            for name, action in actions.items()
        }
        self._rate = Label(Rect.sized(159, 3, 54, 26), help=words["help_rate"], align="centre")
        self.slider = Slider(document, words["help_slider"])
        self._counts = Readout(Rect(0, 0, 0, 0), help=words["help_counts"], source=counts)
        self.icons: list[Icon] = [*self.buttons.values(), self._rate, self.slider, self._counts]

    def lay_out(self, width: int) -> None:
        buttons = self.buttons
        for number, name in enumerate(("start", "back", "play", "forward", "end")):
            buttons[name].box = Rect.sized(3 + 26 * number, 3, 27, 26)
        buttons["slower"].box, buttons["faster"].box = Rect.sized(138, 3, 21, 26), Rect.sized(213, 3, 21, 26)
        buttons["menu"].box = Rect.sized(width - 57, 3, 54, 26)
        for number, name in enumerate(("zoom_out", "zoom_in", "undo")):
            buttons[name].box = Rect.sized(width - 82 + 26 * number, 32, 27, 24)
        self.slider.box, self._counts.box = Rect.sized(3, 32, width - 91, 24), Rect.sized(0, 58, width, 18)

    def refresh(self) -> None:
        document = self._document
        self.buttons["play"].picture = SIGNS["pause" if document.is_playing else "play"]
        self.buttons["undo"].shaded = not document.can_undo
        self._rate.text = f"{document.rate:g}/s"
        for icon in self.slider, self._counts:
            if icon.window:
                icon.window.invalidate_icon(icon, icon.box)
