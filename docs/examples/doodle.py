"""A tiny task for the desktop: click to make dots, and press MENU for their colour."""

from functools import partial

from riscos_compat import Machine
from riscos_compat.vdu import Rect
from riscos_compat.wimp import BarIcon, Click, Colour, Item, Menu, Pen, Point, Wimp, Window, sprite


class Doodle(Window):
    def __init__(self) -> None:
        super().__init__("Doodle", Rect.sized(100, 80, 300, 200), extent=(800, 600))
        self.dots: list[tuple[Rect, Colour]] = []
        self.colour = Colour.RED

    def redraw(self, pen: Pen) -> None:
        for box, colour in self.dots:
            pen.card(box, colour)

    def clicked(self, click: Click) -> None:
        box = Rect.sized(*click.at, 1, 1).inset(-6, -6)
        self.dots.append((box, self.colour))
        self.invalidate(box)

    def menu(self, at: Point) -> Menu:
        colours = Colour.RED, Colour.GREEN, Colour.NAVY
        return Menu(
            "Colour",
            [
                Item(each.name.title(), partial(setattr, self, "colour", each), ticked=each == self.colour)
                for each in colours
            ],
        )


def main(machine: Machine) -> None:
    wimp, window = Wimp(machine, "Doodle"), Doodle()
    wimp.bar.add(BarIcon(picture=sprite("bb.. bb.. ..aa ..aa", 8), action=lambda: wimp.open(window)))
    wimp.open(window)
    while True:  # until the host's window is closed
        wimp.poll()


if __name__ == "__main__":
    with Machine(title="Doodle") as machine:
        main(machine)
