"""The VDU driver beside Pillow's ImageDraw, and its worst single commands."""

import itertools
import random
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from PIL import Image, ImageDraw

from labyrinth_app.original import Draw_Lab, Init_Maze
from labyrinth_app.view.layout import demo_arena
from riscos_compat import Machine, Vdu
from riscos_compat.vdu import codes
from riscos_compat.xlib import Seed

from .measure import LABYRINTH, best, process


def small_shapes():
    rng = random.Random(0)
    corners = [(rng.randrange(630), rng.randrange(470)) for _ in range(25_000)]
    lines = [(x, y, *rng.choice([(x + 4, y), (x, y + 4)])) for x, y in corners[:10_000]]
    fills = [((x, y, x + 2, y + 2), rng.randrange(16)) for x, y in corners[10_000:]]

    def plots(code, box):
        return codes.plot(4, 2 * box[0], 2 * box[1]) + codes.plot(code, 2 * box[2], 2 * box[3])

    stream = b"".join(
        [plots(5, box) for box in lines] + [bytes([18, 0, c]) + plots(101, b) for b, c in fills]
    )
    image, vdu = Image.new("P", (640, 480)), Vdu()

    def pillow():
        draw = ImageDraw.Draw(image)
        for box in lines:
            draw.line(box, 7)
        for box, colour in fills:
            draw.rectangle(box, colour)

    pillow()
    vdu.write(stream)
    assert vdu.pixels[::-1].tobytes() == image.tobytes()
    turns = [(best(lambda: vdu.write(stream), 1), best(pillow, 1)) for _ in range(31)]
    ours, peer, ratio = (median(each) for each in (*zip(*turns, strict=True), [a / b for a, b in turns]))
    print(f"25,000 small shapes: {ours * 1000:.0f} ms; Pillow {peer * 1000:.1f} ms; {ratio:.1f} times")
    return stream


def extreme_plots():
    rng = random.Random(0)
    points = [
        *itertools.product((-32767, 32767), repeat=2),
        (32767, 500),
        (600, -32767),
        (640, 500),
        (642, 32766),
    ]
    times = {}
    for mode, action, code in itertools.product((12, 20, 22, 2), (0, 19), range(5, 208, 8)):
        vdu = Vdu(mode)
        vdu.write(bytes([18, action, 1]))
        for _ in range(12):
            one, two, three = rng.choices(points, k=3)
            stream = codes.plot(4, *one) + codes.plot(4, *two) + codes.plot(code, *three)
            times[mode, code, one, two, three] = best(partial(vdu.write, stream), 1)
    worst = max(times, key=times.get)
    print(f"the slowest of {len(times)} extreme plots: {times[worst] * 1000:.0f} ms {worst}")


def flood():
    with Machine(20, headless=True) as machine:
        field = demo_arena(machine.vdu.mode, "desktop")
        Draw_Lab(field.grid(100), Init_Maze(100, Seed()))
    vdu = machine.vdu
    vdu.pixels[:] = (
        vdu.pixels[100:420, 150:470].take(range(512), 0, mode="wrap").take(range(640), 1, mode="wrap")
    )
    image = Image.fromarray(vdu.pixels).copy()
    y, x = next((y, 321) for y in range(250, 260) if not vdu.pixels[y, 321])
    ours = best(lambda: vdu.write(bytes([18, 0, 1]) + codes.plot(133, 2 * x, 2 * (511 - y))), 1)
    peer = best(lambda: ImageDraw.floodfill(image, (x, y), 1), 1)
    assert vdu.pixels.tobytes() == image.tobytes()
    print(
        f"flood of {(vdu.pixels == 1).sum()} maze pixels: {ours * 1000:.0f} ms; Pillow {peer * 1000:.0f} ms"
    )


def main():
    stream = small_shapes()
    extreme_plots()
    flood()
    with tempfile.TemporaryDirectory() as folder:
        for times in 1, 100:
            size = (spool := Path(folder, "spool")).write_bytes(stream * times)
            print(f"replay of {size / 1e6:.1f} MB:", process(LABYRINTH, f"replay {spool} --headless"))
