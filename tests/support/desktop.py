"""A real X display under Xvfb, with real keys and clicks from xdotool."""

import os
import signal
import subprocess
import sys
import time

import numpy as np
from PIL import ImageGrab


def eventually(condition, what, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.04)
    return result


class Desktop:
    def __init__(self, size="1024x768"):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.display = ":" + self._server.stdout.readline().strip()
        self.environment = {**os.environ, "DISPLAY": self.display, "ALSOFT_DRIVERS": "null"}
        self._programs = []

    def close(self):
        for program in self._programs:
            program.kill()
            program.communicate()
        self.stop_server()

    def stop_server(self):
        self._server.terminate()
        self._server.wait()
        self._server.stdout.close()

    def python(self, *arguments, **environment):
        return self.start([sys.executable, *map(str, arguments)], **environment)

    def start(self, command, **environment):
        program = subprocess.Popen(
            command,
            env=self.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
        )
        self._programs.append(program)
        return program

    def labyrinth(self, *arguments, **environment):
        """Start the command and put the mouse in its window, which without a window manager gives focus."""
        program = self.python("-m", "labyrinth_app", *arguments, **environment)
        eventually(lambda: self.grab().any() or program.poll() is not None, "the first picture")
        assert program.poll() is None, program.communicate()
        self.window = self.xdotool("search", "--onlyvisible", "--name", ".").split()[0]
        self.point_at(4, 240)
        return program

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=20)

    def point_at(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y)

    def grab(self):
        return np.array(ImageGrab.grab(xdisplay=self.display))

    def window_pixels(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        x, y, width, height = (int(line.partition("=")[2]) for line in lines[1:5])
        return self.grab()[y : y + height, x : x + width]
