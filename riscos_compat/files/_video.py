"""Films a display as an MP4 file, with the bell. It needs PyAV."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import SEEK_END
from typing import BinaryIO

import av
import numpy as np
from numpy.typing import NDArray

from .._bell import SAMPLE_RATE, bell_samples
from .._display import Display, Look
from .._signals import uninterrupted
from ..vdu import Mode
from ._animation import RATE, frame_at
from ._marks import RECORDING_MARK

_LEAST_HEIGHT = 960  # pixels
_MOST_WIDTH = 1920  # that a Raspberry Pi decodes
_LENGTH_BYTES = 4  # before each box of an MP4 file
_SAMPLES_A_FRAME = SAMPLE_RATE // RATE
_H264 = {
    "preset": "veryfast",
    "profile": "main",
    "crf": "18",
    "threads": "2",  # so that memory and bytes are the same with any number of cores
    "g": str(4 * RATE),  # frames between those that a player can seek to
    "bf": "0",
    "colorspace": "bt709",
    "color_primaries": "bt709",
    "color_trc": "bt709",
    "color_range": "tv",
}


def _enlarged_size(mode: Mode) -> tuple[int, int]:
    """Where it can, the factor is even, because the format keeps one colour for each two by two pixels."""
    width, height = mode.true_size
    wanted = 2 * math.ceil(_LEAST_HEIGHT / height / 2)
    factor = min(wanted, _MOST_WIDTH // width // 2 * 2) or _MOST_WIDTH / width
    return round(width * factor), 2 * round(height * factor / 2)


class _Unbuffered:
    """To put the index first, the library opens the file again by its name, and reads what is in it."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.name, self.seek, self.tell = str(file.name), file.seek, file.tell

    def write(self, data: bytes) -> int:
        count = self._file.write(data)
        self._file.flush()
        return count


class _Video:
    """Each frame goes to the file with its share of the sound. Later modes are scaled to the first."""

    def __init__(self, display: Display, clock: Callable[[], float], file: BinaryIO) -> None:
        self._display = display
        self._clock = clock
        self._container = av.open(_Unbuffered(file), "w", format="mp4", options={"movflags": "+faststart"})
        self._pictures = self._container.add_stream("libx264", RATE, _H264)
        self._sound = self._container.add_stream("aac", SAMPLE_RATE, layout="stereo")
        self._written = 0  # frames
        self._look: Look | None = None
        self._frame: av.VideoFrame | None = None  # the latest picture
        self._coming = np.zeros(0, np.int16)  # the sound from the first frame that is not written yet

    def sample(self) -> None:
        """A frame is written when the next is due, since a bell may still fall within it."""
        number = frame_at(self._clock())
        if self._frame is None:
            self._take()
        if number > self._written:
            self._write_up_to(number)
            self._take()

    def ring(self) -> None:
        """As on the loudspeaker, a new bell cuts off the last."""
        self.sample()
        start = max(round(self._clock() * SAMPLE_RATE) - self._written * _SAMPLES_A_FRAME, 0)
        self._coming = np.concatenate([self._next_samples(start), bell_samples()])

    def finish(self) -> None:
        """End on the final screen, and hold it until the bell has faded."""
        self.sample()
        self._write_frame()
        self._take()
        self._write_frame()
        while len(self._coming):
            self._write_frame()
        self._container.mux(self._pictures.encode())
        self._container.mux(self._sound.encode())
        self._container.close()

    def _take(self) -> None:
        look = self._display.look(self._clock())
        if look == self._look:
            return
        if self._frame is None:
            self._pictures.width, self._pictures.height = _enlarged_size(self._display.vdu.mode)
        picture = self._display.picture(look)
        guns = picture.view(np.uint8).reshape(*picture.shape, 4)
        self._frame = av.VideoFrame.from_ndarray(guns, "rgba").reformat(
            self._pictures.width,
            self._pictures.height,
            "yuv420p",
            dst_colorspace="ITU709",
            interpolation="AREA" if self._pictures.width % picture.shape[1] else "POINT",
        )
        self._look = look

    def _write_up_to(self, number: int) -> None:
        while self._written < number:
            with uninterrupted():
                self._write_frame()

    def _write_frame(self) -> None:
        assert self._frame
        self._frame.pts = self._written
        self._container.mux(self._pictures.encode(self._frame))

        both_sides = np.tile(self._next_samples(_SAMPLES_A_FRAME), (2, 1))
        sound = av.AudioFrame.from_ndarray(both_sides, "s16p", "stereo")
        sound.sample_rate = SAMPLE_RATE
        sound.pts = self._written * _SAMPLES_A_FRAME
        self._container.mux(self._sound.encode(sound))
        self._coming = self._coming[_SAMPLES_A_FRAME:]
        self._written += 1

    def _next_samples(self, count: int) -> NDArray[np.int16]:
        """So much of the sound to come, filled up with silence."""
        known = self._coming[:count]
        return np.pad(known, (0, count - len(known)))


@contextmanager
def filming(display: Display, clock: Callable[[], float], file: BinaryIO) -> Iterator[Callable[[], None]]:
    """Gives the function to call once a frame."""
    began = clock()
    video = _Video(display, lambda: clock() - began, file)
    ring_aloud = display.vdu.on_bell

    def ring() -> None:
        ring_aloud()
        video.ring()

    display.vdu.on_bell = ring
    try:
        yield video.sample
    finally:
        with uninterrupted():
            display.vdu.on_bell = ring_aloud
            video.finish()
            _add_mark(file)


def _add_mark(file: BinaryIO) -> None:
    """In a box that players pass over, and that an editor leaves out of what it saves."""
    content = b"free" + RECORDING_MARK.encode()
    file.seek(0, SEEK_END)
    file.write((_LENGTH_BYTES + len(content)).to_bytes(_LENGTH_BYTES) + content)
