"""Faults that are found before the run, and errors that stop it."""

import re
from pathlib import Path

import pytest

from support import DATA
from support.pascal import source

ARRAY = "Var a: Array[1..3] Of Integer;"
POINTER = "Var p, q: ^Integer;"
VARIANTS = "Var v: Record Case Integer Of 1: (n: Integer); 2: (r: Real); 3: (k: Char) End;"


@pytest.mark.parametrize(
    ("declarations", "body", "cause"),
    [
        ("", "i := nowhere", "6: `nowhere` is neither declared nor imported"),
        ("", "c(1)", "6: `c` is not a procedure"),
        ("", "i := 1\nj := 2", "6: a `;` is missing after `1`"),
        ("", "i = 1", "6: `=` stands where `:=` should come"),
        ("", "i := 1.5", "6: a real number stands where an integer is needed"),
        ("", "If i Then", "6: an integer stands where a Boolean is needed"),
        ("", "i := 1 & True", "6: `&` cannot be applied to an integer and a Boolean"),
        ("", "i := 2147483648", "6: `2147483648` is above maxint"),
        ("", "i := 16_1FFFFFFFF", "6: `16_1FFFFFFFF` has more than the 32 bits"),
        ("", "i := 8_9", "6: `8_9` is not a number"),
        ("", "Line(1, 2, 3)", "6: `Line` takes 4 arguments, not 3"),
        ("", "x := Rnd(5)", "6: a value stands where a variable is needed"),
        ("Var b: Byte;", "x := Rnd(b)", "6: this is an integer, but not of the very type that is needed"),
        ("", "Write(i:1:2)", "6: an integer has no digits after the point"),
        ("", "For i := 1 To 2 Do i := 3", "6: `i` counts a `for` loop"),
        ("", "Case i Of 1, 1: End", "6: this `case` has that value already"),
        ("Label 1;", "Goto 1; Begin 1: End", "6: the label 1 is inside a statement that"),
        ("Label 1; Procedure q; Begin Goto 1 End;", "", "4: the label 1 marks no statement"),
        ("", "*MOV_R0,#1; *SWI_OS_Plot", "6: of inline assembler, only *SWI_ of"),
        ("Var i: Char;", "", "4: `i` is declared twice"),
        (
            "Procedure q; Const a = MaxInt; MaxInt = 1; Begin End;",
            "",
            "4: `MaxInt` is declared after it has been",
        ),
        ("Procedure q; Forward;", "", "4: `q` is declared forward"),
        ("Function f: Char; Begin End;", "", "4: `f` is never given a result"),
        ("Procedure q (Procedure r); Begin End;", "q(Line)", "6: `Line` has other parameters"),
        (
            ARRAY + "Procedure q (b: Array[l..h: Char] Of Integer); Begin End;",
            "q(a)",
            "6: an array does not suit",
        ),
        ("Var f, g: Text;", "f := g", "6: a file cannot be copied"),
        ("Var a: Array[Integer] Of Char;", "a[1] := 'a'", "4: this type has more than 5,000,000 values"),
        ("Var a, b: Array[1..3000000] Of Char;", "", "1: the variables have more than 5,000,000 values"),
        ("", "i := " + "(" * 5000 + "1" + ")" * 5000, "6: this is nested more than 200 deep"),
        ("", "i := 1" + "+1" * 5000, "6: this is nested more than 200 deep"),
        ("", "While False Do " * 17, "6: loops are nested more than 16 deep"),
        ("", ";" * 100_000, "6: the program has more than 100,000 words and signs"),
        (
            "".join(f"Procedure q{n}; Begin End;" for n in range(1001)),
            "",
            "4: there are more than 1,000 routines",
        ),
    ],
    ids=lambda value: value[:25],
)
def test_a_fault_is_found_before_the_run(labyrinth, declarations, body, cause):
    outcome = labyrinth(source(f"Write('ran'); {body}", declarations), "--headless")
    assert (outcome.out, f"p: line {cause}" in outcome.refusal) == ("", True), outcome.err


def test_nesting_up_to_the_limits_runs(labyrinth):
    body = "Repeat " * 16 + "If i = 1 Then Else " * 90 + "Write(" + "1 + " * 80 + "1:1)" + " Until True" * 16
    assert labyrinth(source(body), "--headless", "--stack-limit", 9) == (0, "81", "")


def test_faults_of_all_kinds_are_listed_at_once_and_none_twice(labyrinth):
    Path("p").write_text(
        """Program p (Output);
        Var lost: Array[1..] Of Char;
            odd: Nothing;
            i: Integer
        Procedure q;
        Begin
          i := ;
          lost[1] := odd;
          Case i Of 1: i := 1 +;
                    2: i := 'x' End
        End;
        Begin
          If i Then Begin
            q(1) End;
          i := nowhere; i := nowhere
        End."""
    )
    status, _, err = labyrinth("pascal p --headless")
    assert (status, re.findall(r"line (\d+)", err)) == (2, ["2", "3", "4", "7", "9", "10", "13", "14", "15"])


def test_only_the_first_ten_are_listed(labyrinth):
    _, _, err = labyrinth(source("i := 'a';\ni := ;\n" * 8), "--headless")
    assert list(map(int, re.findall(r"line (\d+)", err))) == list(range(6, 16))


@pytest.mark.parametrize(
    ("declarations", "body", "cause"),
    [
        ("", "i := 1 Div j", "6: a division by zero"),
        ("", "i := 1 Mod j", "6: a division by zero"),
        ("", "x := 1 +\n1 / j", "7: a division by zero"),
        ("", "i := 1 Mod (j - 1)", "6: `mod` needs a divisor above 0"),
        ("", "x := 1e308; x := x * 10", "6: a real number has become too large"),
        ("", "x := Exp(1000)", "6: a real number has become too large"),
        ("", "i := Round(3e9)", "6: 3e+09 is too large for an integer"),
        ("", "x := Sqrt(-1)", "6: `sqrt` needs a number of 0 or more"),
        ("", "x := Ln(0)", "6: `ln` needs a number above 0"),
        ("", "Readln(i)", "6: the input is not a number: 'a' stands"),
        ("", "Readln; Readln(i)", "6: the number that was read is too large"),
        ("", "Write(1:10001)", "6: the width 10001 is over the limit"),
        ("Procedure q; Begin q End;", "q", "4: the stack has overflowed"),
        ("Procedure q; Var a: Array[1..2000000] Of Char; Begin q End;", "q", "4: the stack has overflowed"),
        (
            "Var a: Array[1..999999] Of Char; Procedure q (b: Array[l..h: Integer] Of Char); Begin q(b) End;",
            "q(a)",
            "4: the stack has overflowed",
        ),
        (
            "Var p: ^t; Type t = Array[1..999999] Of Char;",
            "Repeat New(p) Until False",
            "6: the heap and the files",
        ),
        ("Var f: Text;", "Rewrite(f); Repeat Write(f, 1:9999) Until False", "6: the heap and the files"),
        (POINTER, "p := Nil; p^ := 1", "6: the pointer is nil"),
        (POINTER, "New(p); q := p; Dispose(p); i := q^", "6: a variable is used after `dispose`"),
        (
            POINTER + "Procedure r (VAR n: Integer); Begin Dispose(p); n := 1 End;",
            "New(p); r(p^)",
            "4: a variable is",
        ),
        (VARIANTS, "v.n := 1; x := v.r", "6: one variant of a record is read after another was written"),
        ("Var f: Text;", "Reset(f)", "6: the file has not been opened"),
        ("Var f: Text;", "Rewrite(f); Get(f)", "6: the file is not open for reading"),
        ("Var f: Text;", "Rewrite(f); Reset(f); Write(f, 1)", "6: the file is not open for writing"),
        ("Var f: Text;", "Rewrite(f); Reset(f); Read(f, c)", "6: the file is read past its end"),
        (ARRAY + "z: Packed Array[1..2] Of Integer;", "Pack(a, 3, z)", "6: from the index 3 on"),
        (
            "Label 1; Procedure q; Begin Goto 1 End;",
            "q; Begin 1: End",
            "4: this `goto` leads into a statement",
        ),
        ("Procedure q; Begin i := 0 End;", "For i := 1 To 2 Do q", "6: a routine has changed the variable"),
        ("Procedure q; Begin j := Random(4, 0, i) End;", "q", "4: Random(4, 0): the range is empty"),
        ("", "Line(0, 0, 100000, 0); While True Do", "6: PLOT 5, 100000, 0"),
    ],
    ids=lambda value: value[:25],
)
def test_an_error_stops_the_run_even_unchecked(labyrinth, declarations, body, cause):
    for options in "--headless", "--headless --unchecked":
        refusal = labyrinth(f"{source(body, declarations)} {options}", stdin="abc\n3000000000\n").refusal
        assert (f"p: line {cause}" in refusal, "--unchecked" in refusal) == (True, False), refusal


@pytest.mark.parametrize(
    ("declarations", "body", "cause", "unchecked"),
    [
        (
            ARRAY,
            "a[4] := 7; a[0] := 7; Write(a[4]:1, a[3]:2)",
            "6: the index 4 is outside its range 1..3",
            "0 0",
        ),
        (ARRAY + "k: 1..3;", "a[3] := 7; Write(a[k]:1)", "6: the index 0 is outside its range 1..3", "0"),
        (
            "Var m: Array[1..2, 1..3] Of Record n: Integer End;",
            "m[1, 5].n := 7; m[2][0].n := 8; m[2, 4].n := 9; Write(m[2, 2].n:1, m[1, 3].n:2)",
            "6: the index 5",
            "7 8",
        ),
        (
            "Var r: Record a: Array[1..2] Of Integer; next: Integer End;",
            "r.next := 5; r.a[3] := 7; Write(r.next:1, r.a[3]:2)",
            "6: the index 3",
            "5 0",
        ),
        (
            "Var n: 2..100;",
            "i := 300; n := i; Write(n:1)",
            "6: the value 300 is outside its range 2..100",
            "300",
        ),
        ("Procedure q (n: Byte); Begin Write(n:1) End;", "q(-1)", "6: the value -1", "-1"),
        ("Var n: 1..2;", "For n := 1 To 3 Do Write(n:1)", "6: the value 3", "123"),
        ("Var s: Set Of 1..2;", "s := [3]; Write(3 In s)", "6: the value 3", " true"),
        ("", "Write(Chr(256 + 65))", "6: the value 321", "A"),
        ("", "Write(Ord(Succ(True)):1)", "6: the value 2", "2"),
        ("", "Write(5:0)", "6: the value 0", "5"),
        (VARIANTS, "v.n := 321; Write(v.k)", "6: the value 321", "A"),
        (
            "",
            "Case 3 Of 1: Write('no') End; Write('on')",
            "6: this `case` has no branch for the value 3",
            "on",
        ),
        (
            "Function f: Integer; Begin If False Then f := 1 End;",
            "Write(f:1)",
            "4: this function has ended",
            "0",
        ),
    ],
    ids=lambda value: value[:25],
)
def test_a_failed_check_offers_unchecked(labyrinth, declarations, body, cause, unchecked):
    command = source(body, declarations) + " --headless"
    refusal = labyrinth(command).refusal
    assert (f"p: line {cause}" in refusal, refusal.endswith("add --unchecked")) == (True, True), refusal
    assert labyrinth(command, "--unchecked") == (0, unchecked, "")


def test_a_value_that_is_read_and_an_index_past_the_end(labyrinth):
    reading, indexing = (DATA / f"faults/pascal/{name}.pas" for name in ("read-wraps", "index-past-the-end"))
    assert "line 4: the value 300" in labyrinth("pascal --headless", reading, stdin="300\n").refusal
    assert "line 5: the index 11" in labyrinth("pascal --headless", indexing).refusal
    assert labyrinth("pascal --headless --unchecked", indexing).out.split() == ["500"]
