"""Random keys and clicks. The tests have short seeded runs, and the benchmarks long ones."""

import random
from unittest import mock

from labyrinth_app.desktop.application import Application
from labyrinth_app.view.settings import Settings
from riscos_compat import Button, ButtonDown, ButtonUp, Key, Machine, Motion, Unwind, Wheel
from riscos_compat.hosts import Host, press

from .wimp import Hand

EVENTS_A_FRAME = 12


def random_events(rng, application, grain):
    """Half of the points are aimed at a tool, an icon or an item."""
    keys = [*Key, *" +-nuim0159./\\", *[Key.RETURN, Key.DOWN, Key.RIGHT] * 4]
    while True:
        wimp = application.wimp
        window = wimp.modal or rng.choice([*wimp.windows, *wimp.tree.windows[-1:] * 9, wimp.bar])
        box = rng.choice(
            [*window.parts.values(), *map(window.on_screen, window.all_icons), *[window.area] * 6]
        )
        box = box.within(wimp.screen) if box.within(wimp.screen).area and rng.random() < 0.9 else wimp.screen
        x, y = rng.randint(box.x0, box.x1) // grain[0], rng.randint(box.y0, box.y1) // grain[1]
        button, kind = rng.choice([Button.SELECT] * 3 + list(Button)), rng.random()
        if kind < 0.5:
            yield ButtonDown(button, x, y)
            for _ in range(rng.choice([0, 0, 3])):
                x, y = (max(each + rng.randint(-90, 90), 0) for each in (x, y))
                yield Motion(x, y, dragging=True)
            yield ButtonUp(button, x, y)
        else:
            yield (
                Motion(x, y)
                if kind < 0.65
                else Wheel(0, rng.randint(-3, 3))
                if kind < 0.7
                else rng.choice(keys)
            )


def shake_the_desktop(folder, mode, count):
    """Sends so many events, and checks the screen at every fourth poll. Gives the number of polls."""

    class Monkey(Host):
        def frame(self, display, now, *, paced):
            nonlocal sent
            sent += EVENTS_A_FRAME
            if sent > count:
                raise Unwind
            return [next(events) for _ in range(EVENTS_A_FRAME)]

    def poll(idle=0):
        nonlocal polls
        polls += 1
        if polls % 4 == 0:
            hand.assert_fresh()
        polled(idle)

    sent = polls = 0
    with (
        Machine(mode, host=Monkey()) as machine,
        mock.patch("labyrinth_app.desktop.cards._LONGEST_CLIP", 0.2),
    ):
        application = Application(machine, Settings(size=8), folder)
        hand = Hand(application.wimp)
        events = random_events(random.Random(mode), application, application.wimp.grain)
        del machine.host.frame
        polled, application.wimp.poll = application.wimp.poll, poll
        while sent <= count:
            application._has_quit = False
            application.run()
    return polls


def random_visit(kind, count):
    """Steps for a `Scripted` host, on an exhibit with that kind of input."""
    chance = random.Random(1995)
    stick = [Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT, Key.RETURN]
    keys = stick if kind == "stick" else [*list(Key)[:16], *"\x15\r\r\r   yyn112234567890qß€漢²", *stick]
    for _ in range(count):
        x, y = chance.randrange(640), chance.randrange(480)
        if kind in ("keyboard", "stick"):
            yield press(chance.choice(keys), 0)
        else:
            yield ButtonDown(chance.choice(list(Button)) if kind == "mouse" else Button.SELECT, x, y)
            yield Motion(y, x * 3 // 4, dragging=kind == "touch" or chance.random() < 0.3)
        if chance.random() < 0.01:
            yield chance.random()
