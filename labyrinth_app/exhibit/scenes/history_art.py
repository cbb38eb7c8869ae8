"""A drawing for each card of the history. They are our own, and show no real machine or screen."""

from riscos_compat.pen import CENTRE, Colour, Pen
from riscos_compat.vdu import Rect

from ...mazes import generate
from ...model import solve
from ...pictures import Appearance, Board, SearchFilm
from ...view.widgets import show_picture

WIDTH, HEIGHT = 196, 376

_OUTLINE = 3  # pixels
_SEED = 60393  # of a maze of size 8 whose search has a dead end


def maze(pen: Pen) -> None:
    _solved_maze(pen, Board.in_points(8, 24, (0, 80), line=_OUTLINE))


def help_file(pen: Pen) -> None:
    sheet = Rect.sized(10, 56, 172, 240)
    pen.fill(sheet.moved(6, 6), Colour.GREY)
    _box(pen, sheet, Colour.WHITE)
    _caption(pen, sheet.placed(y=76), "!Help", Colour.NAVY, (3, 3))
    line_lengths = 136, 120, 132, 70, 0, 128, 136, 112, 54
    for number, length in enumerate(line_lengths):
        pen.fill(Rect.sized(28, 120 + 18 * number, length, 6), Colour.GREY)


def computer(pen: Pen) -> None:
    monitor = Rect.sized(18, 60, 160, 140)
    tube = Rect.sized(32, 72, 132, 112)
    foot = Rect.sized(68, 197, 60, 16)
    case = Rect.sized(0, 210, WIDTH, 46)
    disc_drive = Rect.sized(116, 228, 64, 6)
    lamp = Rect.sized(16, 228, 10, 6)
    keyboard = Rect.sized(6, 266, 184, 48)
    first_key = Rect.sized(16, 274, 10, 8)
    _box(pen, monitor, Colour.WHITE)
    pen.fill(tube, Colour.NAVY)
    _solved_maze(pen, Board.in_points(8, 12, (49, 79), line=2))
    _box(pen, foot, Colour.GREY)
    _box(pen, case, Colour.WHITE)
    pen.fill(disc_drive, Colour.BLACK)
    pen.fill(lamp, Colour.GREEN)
    _box(pen, keyboard, Colour.WHITE)
    for row, colour in enumerate((Colour.RED, Colour.DARK, Colour.DARK)):
        pen.fill_all([first_key.moved(14 * key, 12 * row) for key in range(12)], colour)


def compiler(pen: Pen) -> None:
    source = Rect.sized(4, 36, 188, 116)
    _box(pen, source, Colour.WHITE)
    pen.text_box(source.inset(14, 16), ["Begin", "  Bell", "End."], Colour.NAVY, scale=(3, 3), spacing=30)
    _arrow_down(pen, shaft=Rect.sized(86, 162, 24, 24), head=Rect.sized(72, 186, 52, 26))
    code = source.placed(y=220)
    _box(pen, code, Colour.BLACK)
    bits = ["1110101", "0010110", "1101001"]
    pen.text_box(code.inset(10, 16), bits, Colour.GREEN, scale=(3, 3), spacing=30)


def through_the_wall(pen: Pen) -> None:
    two_cells = Rect.sized(0, 130, WIDTH, 100)
    wall = Rect.sized(93, 130, 10, 100)
    trail = Rect.sized(40, 170, 116, 20)
    start = Rect.sized(20, 156, 48, 48)
    goal = Rect.sized(128, 156, 48, 48)
    _box(pen, two_cells, Colour.WHITE)
    pen.fill(wall, Colour.BLACK)
    pen.fill(trail, Colour.NAVY)
    pen.fill(start, Colour.GREEN)
    pen.fill(goal, Colour.RED)
    _caption(pen, Rect.sized(0, 64, WIDTH, 56), "?!", Colour.RED, (6, 6))


def overflow(pen: Pen) -> None:
    """A stack that has grown out of its box, and leans."""
    outside = Rect.sized(40, 150, 116, 190)
    inside = Rect.sized(46, 150, 104, 184)
    lowest_level = Rect.sized(50, 311, 96, 20)
    levels_that_fit = 8
    pen.fill(outside, Colour.BLACK)
    pen.fill(inside, Colour.WHITE)
    for level in range(13):
        excess = max(level + 1 - levels_that_fit, 0)
        lean = 2 * excess**2
        pen.fill(lowest_level.moved(lean, -23 * level), Colour.RED if excess else Colour.NAVY)


def window(pen: Pen) -> None:
    outline = Rect.sized(0, 70, 196, 212)
    _box(pen, outline, Colour.WHITE)
    title_bar = outline.placed(height=32)
    _box(pen, title_bar, Colour.YELLOW)
    _box(pen, title_bar.placed(width=32), Colour.WHITE)
    pen.text(8, 78, "×", Colour.BLACK, (2, 2))
    _caption(pen, title_bar._replace(x0=32, y0=78), "Labyrinth", Colour.BLACK, (2, 2))
    scroll_bar = Rect(168, title_bar.y1 + 1 - _OUTLINE, outline.x1, outline.y1)
    _box(pen, scroll_bar, Colour.GREY)
    _box(pen, scroll_bar.inset(6, 0).placed(y=116, height=70), Colour.WHITE)
    _solved_maze(pen, Board.in_points(8, 18, (13, 117), line=2))


def _arrow_down(pen: Pen, shaft: Rect, head: Rect) -> None:
    pen.fill(shaft, Colour.ORANGE)
    for row in range(head.height):
        pen.fill(Rect.sized(head.x0 + row, head.y0 + row, head.width - 2 * row, 1), Colour.ORANGE)


def _box(pen: Pen, box: Rect, colour: Colour) -> None:
    pen.fill(box, colour)
    pen.frame(box, Colour.BLACK, _OUTLINE)


def _caption(pen: Pen, box: Rect, text: str, colour: Colour, scale: tuple[int, int]) -> None:
    pen.text_box(box, [text], colour, scale=scale, align=CENTRE)


def _solved_maze(pen: Pen, board: Board) -> None:
    film = SearchFilm(solve(generate(board.size, seed=_SEED)), Appearance())
    show_picture(pen, board, film.picture(film.length))
