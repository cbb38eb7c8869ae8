"""Random expressions against a model, and randomly damaged sources."""

import ctypes
import math
import random
import re
from fractions import Fraction
from pathlib import Path

import pytest

from support import DATA, ROOT
from support.long_runs import only
from support.pascal import source

NOTABLE = [0, 1, 2, 3, 7, 31, 32, 33, 255, 256, 65536, 2**30 - 1, 2**30, 2**31 - 2, 2**31 - 1]
RELATION, ADDING, MULTIPLYING, FACTOR = range(4)  # how tightly each binds


def word(number):
    return ctypes.c_int32(number).value


def shifted(value, places, is_left):
    bits, zeros = format(value & 0xFFFFFFFF, "032b"), "0" * (places % 256)
    return int((bits + zeros)[-32:] if is_left else (zeros + bits)[:32], 2)


def modulo(one, other):
    if other <= 0:
        raise ZeroDivisionError
    return one - other * math.floor(Fraction(one, other))


OF_INTEGERS = {
    "+": (ADDING, lambda a, b: a + b),
    "-": (ADDING, lambda a, b: a - b),
    "|": (ADDING, lambda a, b: a | b),
    "or": (ADDING, lambda a, b: a | b),
    "*": (MULTIPLYING, lambda a, b: a * b),
    "div": (MULTIPLYING, lambda a, b: math.trunc(Fraction(a, b))),
    "mod": (MULTIPLYING, modulo),
    "&": (MULTIPLYING, lambda a, b: a & b),
    "and": (MULTIPLYING, lambda a, b: a & b),
    "<<": (MULTIPLYING, lambda a, b: shifted(a, b, is_left=True)),
    ">>": (MULTIPLYING, lambda a, b: shifted(a, b, is_left=False)),
}
FUNCTIONS = {
    "abs": abs,
    "sqr": lambda a: a * a,
    "succ": lambda a: a + 1,
    "pred": lambda a: a - 1,
    "not ": lambda a: -a - 1,
}
RELATIONS = {"=": "eq", "<>": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


class Model:
    """Makes an expression and its value together. Each call of `next` gives the next number."""

    def __init__(self, rng):
        self.rng = rng
        self.calls = 0

    def integer(self, depth, binding=RELATION):
        """With no more brackets than its place needs."""
        text, value, own_binding = self._integer(depth)
        return (text if own_binding >= binding else f"({text})"), word(value)

    def _integer(self, depth):
        rng = self.rng
        kind = rng.randrange(7) if depth else rng.randrange(-3, 0)
        if kind == -1:
            self.calls += 1
            return "next", self.calls, FACTOR
        if kind < 0:
            number = rng.choice([*NOTABLE, rng.randrange(2**31)])
            return rng.choice([f"{number}", f"16_{number:X}", f"&{number:x}"]), number, FACTOR
        if kind == 0:
            name = rng.choice(list(FUNCTIONS))
            text, value = self.integer(depth - 1)
            return f"{name}({text})", FUNCTIONS[name](value), FACTOR
        if kind == 1:
            text, value = self.integer(depth - 1, MULTIPLYING)
            return f"(-{text})", -value, FACTOR
        if kind == 2:
            text, value = self.boolean(depth - 1)
            return f"ord({text})", int(value), FACTOR
        sign = rng.choice(list(OF_INTEGERS))
        binding, operation = OF_INTEGERS[sign]
        left, one = self.integer(depth - 1, binding)
        right, other = self.integer(rng.randrange(depth), binding + 1)
        return f"{left} {sign} {right}", operation(one, other), binding

    def boolean(self, depth):
        left, one = self.integer(depth, ADDING)
        if self.rng.random() < 0.5:
            sign = self.rng.choice(list(RELATIONS))
            right, other = self.integer(depth, ADDING)
            return f"{left} {sign} {right}", getattr(one, f"__{RELATIONS[sign]}__")(other)
        members, values = self.set(2)
        return f"({left}) mod 20 - 10 in {members}", one % 20 - 10 in values

    def set(self, depth):
        if not depth:
            ends = [
                (self.rng.randint(-10, 10), self.rng.randint(-10, 10)) for _ in range(self.rng.randrange(4))
            ]
            text = ", ".join(f"{low}..{high} + j" for low, high in ends)
            return f"[{text}]", {value for low, high in ends for value in range(low, high + 1)}
        (left, one), (right, other) = self.set(depth - 1), self.set(depth - 1)
        sign, values = self.rng.choice([("+", one | other), ("-", one - other), ("*", one & other)])
        return f"({left} {sign} {right})", values


@pytest.mark.parametrize("seed", only([1], range(1, 20)))
def test_random_expressions_agree_with_the_model(labyrinth, seed):
    rng = random.Random(seed)
    statements, values = [], []
    while len(values) < 300:
        try:
            text, value = Model(rng).integer(4)
        except ZeroDivisionError:
            continue
        statements.append(f"i := 0; Writeln({text})")
        values.append(value)
    command = source(";\n".join(statements), "Function next: Integer; Begin i := i + 1; next := i End;")
    status, out, _ = labyrinth(command, "--headless")
    printed = dict(zip(statements, map(int, out.split()), strict=True))
    assert (status, printed) == (0, dict(zip(statements, values, strict=True)))


EVERYTHING = """program all(input, output, data); label 1, 2; const s = 'word'; n = -3;
type k = (a, b); t = set of k; p = ^r; w = packed array[1..4] of char;
r = record next: p; case g: k of a: (x: real; y: t); b: (z: w; case boolean of true: (i: integer)) end;
var data: text; f: file of r; v: r; q: p; m: array[n..3, k] of char; u: array[0..9] of char; i: integer;
function h(var c: array[l..e: integer; o..d: k] of char; procedure pr(i: integer)): p;
static n: integer; begin c[l, d] := 'x'; pr(e); h := nil end;
procedure out(i: integer); begin if i > 9 then goto 2 end;
begin new(q, b, true); q^.z := s; unpack(q^.z, u, 2); pack(u, 1, v.z); v.next := h(m, out);
1: with v do begin g := a; x := 1 / 3; y := [a..b] - [g]; rewrite(f); write(f, v); reset(f);
v := f^; get(f) end;
for i := 3 downto n do case i of 1, n: write(data, i:3, v.x:8:2, s) otherwise page(data) end;
reset(data); while not eof(data) do readln(data); repeat i := i << 1 | 1 until odd(i) or (b in v.y);
dispose(q); if i = 7 then goto 1; 2: writeln(sqr(i), succ(a) = b, chr(65), round(sin(v.x))) end."""


def damaged(text, rng):
    pieces = re.findall(r"\w+|:=|\.\.|'[^']*'|\s+|.", text)
    words = [place for place, piece in enumerate(pieces) if not piece.isspace()]
    names = [place for place in words if pieces[place][0].isalnum() and len(pieces[place]) < 3]
    for _ in range(rng.choice([1, 1, 2, 5])):
        place, other = rng.sample(rng.choice([words, names]), 2)
        pieces[place] = rng.choice(
            [pieces[other]] * 4 + ["", f"{pieces[place]} {pieces[other]}", chr(other % 256)]
        )
    return "".join(pieces)


@pytest.mark.parametrize("seed", only([1], range(1, 20)))
def test_a_damaged_source_runs_or_gets_sentences(labyrinth, seed):
    rng = random.Random(seed)
    mazes = [
        path.read_text("latin-1") for path in (DATA / "pascal/p5", ROOT / "original_notes/Labyrinth.pas")
    ]
    statuses = set()
    for text in [EVERYTHING] * 150 + mazes * 8:
        Path("p").write_text(damaged(text, rng), "latin-1")
        options = rng.choice(["", "--unchecked"])
        status, _, err = labyrinth(f"pascal p --headless --duration 0.3 {options}", stdin="5\nn\n")
        assert all(line.startswith("labyrinth: p") for line in err.splitlines())
        assert status == 0 or (status == 2 and 1 <= err.count("\n") <= 11)
        statuses.add(status)
    assert statuses == {0, 2}
