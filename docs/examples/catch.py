"""Catch the falling balls. Hold Z and X, or the arrows, to move the bat. Escape ends."""

from riscos_compat import Key, Machine
from riscos_compat.basic import COLOUR, GET, INKEY, MODE, POINT, TIME, WAIT
from riscos_compat.pascal import Tab, Write
from riscos_compat.xlib import Bell, Cursor_Off, Gcol, Move, Plot, Random, Seed

BLACK, GREEN, YELLOW, WHITE = 0, 2, 3, 7
ESCAPE = 27


def draw_bat(x: float, colour: int) -> None:
    Gcol(0, colour)
    Move(x - 80, 40)
    Plot(101, x + 80, 64)


def draw_ball(x: float, y: float, colour: int) -> None:
    Gcol(0, colour)
    Move(x, y)
    Plot(153, 14, 0)


def catch() -> int:
    """Play until three balls are lost, and give the score."""
    MODE(12)
    Cursor_Off()
    COLOUR(WHITE)
    seed, bat, score, lives, start = Seed(), 640.0, 0, 3, TIME()
    while lives:
        Tab(1, 0)
        Write(f"Score {score}   Balls {lives}")
        x, y = Random(100, 1180, seed), 940.0
        while y > 80:
            WAIT()
            if INKEY(0) == ESCAPE:
                return score
            draw_ball(x, y, BLACK)
            y = max(y - 7.5 - score / 2, 80)
            draw_ball(x, y, YELLOW)
            left = INKEY("z") or INKEY(Key.LEFT)
            right = INKEY("x") or INKEY(Key.RIGHT)
            way = left - right  # TRUE is -1
            if way:
                draw_bat(bat, BLACK)
                bat = min(max(bat + 12.5 * way, 80), 1198)
            draw_bat(bat, GREEN)
        draw_ball(x, y, BLACK)
        if POINT(x, 50) == GREEN:
            score += 1
        else:
            lives -= 1
            Bell()
    Tab(18, 14)
    Write(f"You caught {score} in {(TIME() - start) // 100} seconds. Escape ends.")
    while GET() != ESCAPE:
        pass
    return score


if __name__ == "__main__":
    with Machine(12, title="Catch"):
        catch()
