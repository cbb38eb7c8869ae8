"""Files, which live in memory. The keyboard and the screen are text files too."""

from ... import pascal
from ...vdu import codes
from .clock import spend
from .memory import Block, Heap
from .stops import Stopped

LINE_END = -1  # stands in a text file as a character would

_OVERHEAD = 20  # values, for each file
_BLANK = ord(" ")
_LOWEST_BYTE = 0xFF


class File:
    """`size` and `weight` are those of a component."""

    def __init__(self, heap: Heap, size: int = 1, weight: int = 1) -> None:
        self._heap = heap
        self._held = 0  # of the heap
        self._size = size
        self._weight = weight
        self._hold(weight + _OVERHEAD)
        spend(size)
        self._buffer: Block = [0] * size
        self._is_buffer_filled = False
        self._cells: Block = []
        self._position: int | None = None  # while it is read
        self._is_open = False

    def __del__(self) -> None:
        self._heap.give_back(self._held)

    def _hold(self, weight: int) -> None:
        self._heap.take(weight)
        self._held += weight

    def rewrite(self) -> None:
        weight = len(self._cells) // self._size * self._weight
        self._heap.give_back(weight)
        self._held -= weight
        self._cells = []
        self._position = None
        self._is_open = True

    def reset(self) -> None:
        self._check_open()
        self._position = 0
        self._is_buffer_filled = False

    def _check_open(self) -> None:
        if not self._is_open:
            raise Stopped("the file has not been opened with `rewrite`")

    def eof(self) -> bool:
        self._check_open()
        return self._position is None or self._position >= len(self._cells)

    def buffer(self) -> Block:
        if not self._is_buffer_filled and self._position is not None and not self.eof():
            spend(self._size)
            self._buffer[:] = self._shown(self._cells[self._position : self._position + self._size])
            self._is_buffer_filled = True
        return self._buffer

    def _shown(self, component: Block) -> Block:
        return component

    def get(self) -> None:
        self._position = self._readable_position() + self._size
        self._is_buffer_filled = False

    def _readable_position(self) -> int:
        if self._position is None:
            raise Stopped("the file is not open for reading")
        if self.eof():
            raise self._past_the_end()
        return self._position

    def _past_the_end(self) -> Exception:
        return Stopped("the file is read past its end")

    def read(self) -> Block:
        component = self.buffer().copy()
        self.get()
        return component

    def put(self) -> None:
        self.append(self._buffer)

    def append(self, cells: Block) -> None:
        self._check_open()
        if self._position is not None:
            raise Stopped("the file is not open for writing")
        self._hold(len(cells) // self._size * self._weight)
        spend(len(cells))
        self._cells += cells


class Text(File):
    def put(self) -> None:
        self.append([self._buffer[0] & _LOWEST_BYTE])

    def write(self, text: str) -> None:
        self.append(list(text.encode("latin-1")))

    def writeln(self) -> None:
        self.append([LINE_END])

    def page(self) -> None:
        self._end_the_line()
        self.append([codes.CLEAR_TEXT])

    def reset(self) -> None:
        self._end_the_line()
        super().reset()

    def _end_the_line(self) -> None:
        if self._cells and self._cells[-1] != LINE_END:
            self.writeln()

    def _shown(self, component: Block) -> Block:
        return [_BLANK] if component == [LINE_END] else component

    def eoln(self) -> bool:
        position = self._readable_position()
        return bool(self._cells[position] == LINE_END)

    def next_character(self) -> str:
        """Without passing it."""
        self._readable_position()
        return chr(self.buffer()[0] & _LOWEST_BYTE)

    def readln(self) -> None:
        while not self.eoln():
            spend(1)
            self.get()
        self.get()


class Keyboard(Text):
    """It asks for a line only when the program looks at it, so a question comes before its answer."""

    def __init__(self, heap: Heap) -> None:
        super().__init__(heap)
        self._is_open = True
        self._position = 0
        self._has_ended = False

    def eof(self) -> bool:
        if super().eof() and not self._has_ended:
            try:
                self._cells = [*pascal.Readln().encode("latin-1", "replace"), LINE_END]
                self._position = 0
            except EOFError:
                self._has_ended = True
        return self._has_ended

    def _past_the_end(self) -> Exception:
        return EOFError()

    def reset(self) -> None:
        pass

    def rewrite(self) -> None:
        raise Stopped("`input` cannot be written")


class Screen(Text):
    """Its control characters are VDU codes."""

    def eof(self) -> bool:
        return True

    def append(self, cells: Block) -> None:
        pascal.Write(bytes(cells).decode("latin-1"))

    def writeln(self) -> None:
        pascal.Writeln()

    def reset(self) -> None:
        raise Stopped("`output` cannot be read")


def file_at(block: Block, offset: int, kind: type[File], heap: Heap, size: int, weight: int) -> File:
    """A file comes into being when it is first used."""
    if not block[offset]:
        block[offset] = kind(heap, size, weight)
    file: File = block[offset]
    return file
