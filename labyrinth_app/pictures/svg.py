"""The back end that writes SVG, in which a square is one unit wide."""

import numpy as np

from riscos_compat.vdu import MODES, standard_palette

from ..model.profile_keys import Shares
from .surface import IN_PLACE, Margin, Runs, Shifts, Squares

_PALETTE = standard_palette(MODES[27], "desktop")[0]


def hex_colour(colour: int) -> str:
    """One of the desktop's colours, as in "#00CC00"."""
    return "#" + bytes(_PALETTE[colour]).hex().upper()


class SvgSurface:
    """Collects `elements`, a line of text each. Without a `size` it leaves the background alone."""

    def __init__(self, line_width: float, size: int | None = None) -> None:
        self.elements: list[str] = []
        self._line_width = line_width
        self._size = size

    def clear(self, colour: int, reach: int = 0) -> None:
        if self._size:
            self.elements.append(
                f'<rect width="{self._size}" height="{self._size}" fill="{hex_colour(colour)}"/>'
            )

    def lines(self, runs: Runs, colour: int, shifts: Shifts = IN_PLACE) -> None:
        """One path for each line of the grid. A page has no OS units, so the lines stay on the grid."""
        if not len(runs):
            return
        style = f'fill="none" stroke="{hex_colour(colour)}" stroke-width="{self._line_width:.3g}"'
        self.elements.append(f'<g {style} stroke-linecap="square">')
        is_level = runs[:, 1] == runs[:, 3]
        line = np.where(is_level, runs[:, 1], -1 - runs[:, 0])
        for on_one_line in np.split(runs, np.flatnonzero(np.diff(line)) + 1):
            moves = (
                f"M{x0} {y0}H{x1}" if y0 == y1 else f"M{x0} {y0}V{y1}"
                for x0, y0, x1, y1 in on_one_line.tolist()
            )
            self.elements.append(f'<path d="{"".join(moves)}"/>')
        self.elements.append("</g>")

    def strokes(self, ones: Squares, others: Squares, margin: Margin, colour: int) -> None:
        if isinstance(margin, tuple):
            self._boxes(np.minimum(ones, others), np.maximum(ones, others), margin, colour)
            return
        width = 1 - 2 * margin
        style = f'fill="none" stroke="{hex_colour(colour)}" stroke-width="{width:g}"'
        if np.array_equal(ones, others):
            for x, y in (ones + margin).tolist():
                place = f'x="{x:.2f}" y="{y:.2f}" width="{width:g}" height="{width:g}"'
                self.elements.append(f'<rect {place} fill="{hex_colour(colour)}"/>')
        elif np.array_equal(ones[1:], others[:-1]):  # each goes on from the one before
            middles = np.concatenate([ones[:1], others]) + 0.5
            points = " ".join(f"{x},{y}" for x, y in middles.tolist())
            self.elements.append(f'<polyline {style} stroke-linejoin="round" points="{points}"/>')
        else:
            middles = np.concatenate([ones, others], axis=1) + 0.5
            moves = "".join(f"M{x0} {y0}L{x1} {y1}" for x0, y0, x1, y1 in middles.tolist())
            self.elements.append(f'<path {style} stroke-linecap="square" d="{moves}"/>')

    def spot(self, square: Squares, margin: Margin, colour: int) -> None:
        if isinstance(margin, tuple):
            self._boxes(square, square, margin, colour)
            return
        ((x, y),) = (square + 0.5).tolist()
        self.elements.append(f'<circle cx="{x}" cy="{y}" r="{0.5 - margin:g}" fill="{hex_colour(colour)}"/>')

    def _boxes(self, firsts: Squares, lasts: Squares, shares: Shares, colour: int) -> None:
        """Their outline is drawn too, so that even the thinnest is as wide as a line."""
        left, bottom, right, top = shares
        corners = np.concatenate([firsts, lasts], axis=1) + np.array([left, 1 - top, right, 1 - bottom])
        moves = "".join(
            f"M{x0:.2f} {y0:.2f}H{x1:.2f}V{y1:.2f}H{x0:.2f}Z" for x0, y0, x1, y1 in corners.tolist()
        )
        ink = hex_colour(colour)
        self.elements.append(
            f'<path fill="{ink}" stroke="{ink}" stroke-width="{self._line_width:.3g}" d="{moves}"/>'
        )
