"""What programs print. The expected values are worked out from ISO 7185 and from docs/pascal.md."""

import pytest

from support import DATA
from support.pascal import source

NEXT = "Function next: Integer; Begin i := i + 1; next := i End;"
SHAPE = """Type kind = (dot, box, named);
    shape = Record Case k: kind Of dot: (); box: (w, h: Integer);
        named: (Case Boolean Of True: (letter: Char); False: (code: Integer)) End;
    Var s, t: shape;"""

# Declarations, body, and what is printed.
PROGRAMS = {
    "nested routines see their own call's variables": (
        """Procedure outer (n: Integer); Var own: Integer;
            Procedure inner; Begin own := own + n; If n > 1 Then outer(n - 1); Write(own:3) End;
        Begin own := 10; inner End;""",
        "outer(3)",
        " 11 12 13",
    ),
    "Knuth's man or boy": (
        """Function a (k: Integer; Function x1: Integer; Function x2: Integer; Function x3: Integer;
            Function x4: Integer; Function x5: Integer): Integer;
            Function b: Integer; Begin k := k - 1; b := a(k, b, x1, x2, x3, x4) End;
        Begin If k <= 0 Then a := x4 + x5 Else a := b End;
        Function one: Integer; Begin one := 1 End; Function minus: Integer; Begin minus := -1 End;
        Function zero: Integer; Begin zero := 0 End;""",
        "Write(a(10, one, minus, minus, one, zero):1)",
        "-67",
    ),
    "a routine of xLib as an argument": (
        "Procedure show (Function f (VAR n: Integer): Real); Begin Write(f(i) * 65536:7:1, i:6) End;",
        "i := 49631; show(Rnd)",
        "62244.0 62244",
    ),
    "forward": (
        """Function even (n: Integer): Boolean; Forward;
        Function uneven (n: Integer): Boolean;
        Begin If n = 0 Then uneven := False Else uneven := even(n - 1) End;
        Function even; Begin If n = 0 Then even := True Else even := uneven(n - 1) End;""",
        "Write(even(40000), even(7):6)",
        " true false",
    ),
    "VAR parameters are the variables themselves": (
        """Var a: Array[1..2] Of Integer; Procedure q (VAR m, n: Integer); Begin m := 5;
        n := n + m; i := 2 End;""",
        "q(j, j); i := 1; q(a[i], a[i]); Write(j:3, a[1]:3, a[2]:3)",
        " 10 10  0",
    ),
    "a value parameter can be lent, and stays a copy": (
        """Procedure up (VAR n: Integer); Begin n := n + 1 End; Procedure q (n: Integer);
        Begin up(n); Write(n:2) End;""",
        "i := 3; q(i); Write(i:2)",
        " 4 3",
    ),
    "arrays and records are copied": (
        """Type r = Record a: Array[-1..1] Of Char; n: Real End; Var u, v: r;
        Procedure q (w: r); Begin u.a[0] := 'x'; w.a[1] := 'y'; Write(w.a[0]) End;""",
        "u.a[0] := 'a'; u.a[1] := 'b'; v := u; q(u); Write(u.a[0], u.a[1], v.a[0])",
        "axba",
    ),
    "conformant arrays": (
        """Var m: Array[2..3, 'a'..'c'] Of Integer;
        Function sum (row: Array[l..h: Char] Of Integer): Integer; Var k: Char; s: Integer;
        Begin s := 0; For k := l To h Do Begin s := s + row[k]; row[k] := 0 End; sum := s End;
        Procedure fill (VAR a: Array[l..h: Integer; p..q: Char] Of Integer); Var n: Integer; k: Char;
        Begin For n := l To h Do For k := p To q Do a[n, k] := 10 * n + Ord(k) - Ord(p);
        Write(sum(a[h]):3) End;
        Procedure swap (VAR a, b: Array[l..h: Char] Of Integer); Begin a := b End;
        Procedure say (s: Packed Array[l..h: Integer] Of Char); Begin Write(h:2, s[l], s) End;""",
        "fill(m); Write(m[3]['c']:3); swap(m[2], m[3]); Write(m[2, 'b']:3); say('word')",
        " 93 32 31 4wword",
    ),
    "variants": (
        SHAPE,
        """With s Do Begin k := box; w := 65; h := 2; t := s; k := named; code := w End;
        Write(s.letter, t.h:2)""",
        "A 2",
    ),
    "new with tags": (SHAPE + "p: ^shape;", "New(p, named, True); p^.letter := 'z'; Write(p^.letter)", "z"),
    "pointers": (
        "Type link = ^node; node = Record n: Integer; rest: link End; Var head, p, q: link;",
        """head := Nil; For i := 1 To 3 Do Begin New(p); p^.n := i; p^.rest := head; head := p End;
        New(q); q^ := p^; Write(p = q, p = head); Dispose(q);
        While p <> Nil Do Begin Write(p^.n:2); p := p^.rest End""",
        "false true 3 2 1",
    ),
    "dispose gives the memory back": (
        "Type big = Array[1..1000000] Of Char; Var p: ^big;",
        "For i := 1 To 6 Do Begin New(p); Dispose(p) End; Write('done')",
        "done",
    ),
    "with finds its record once": (
        "Var a: Array[1..2] Of Record j: Integer; inner: Record c: Char End End;",
        "i := 1; With a[i], inner Do Begin i := 2; j := 7; c := 'k' End; Write(a[1].j:2, a[1].inner.c, j:2)",
        " 7k 0",
    ),
    "sets": (
        "Var s, t: Set Of -5..1000;",
        """i := -3; s := [i..0, 300] + [2] - [-1]; t := s * [-2..500] + t;
        For j := -5 To 1000 Do If j In t Then Write(j:4);
        Write(t <= s, s <= t, s >= [], [1, 2] = [1..2], [3..1] <> [], MaxInt In [i..MaxInt])""",
        "  -2   0   2 300 truefalse true truefalse true",
    ),
    "goto, back and out of loops": (
        "Label 1, 02, 3;",
        """1: i := i + 1; While True Do Repeat If i < 3 Then Goto 1 Else Goto 2 Until False;
        Write('no'); 2: Write(i:1); If True Then 3: Begin j := j + 1; If j < 4 Then Goto 3 End; Write(j:2)""",
        "3 4",
    ),
    "goto out of a routine finds the right call": (
        """Procedure level (n: Integer; Procedure leave); Label 9;
            Procedure own; Begin Goto 9 End;
        Begin If n = 1 Then level(2, own) Else If n < 4 Then level(n + 1, leave) Else leave;
            Write('no'); 9: Write(n:1) End;
        Procedure none; Begin End;""",
        "level(1, none)",
        "1",
    ),
    "for": (
        "Var b: Boolean; d: 1..3;",
        """j := 2; For i := 1 To j Do Begin j := 9; Write(i:1) End; For c := 'c' Downto 'a' Do Write(c);
        For b := False To True Do Write(b:1); For d := 7 To 0 Do Write('no');
        For i := MaxInt - 1 To MaxInt Do Write(i Mod 10:1)""",
        "12cbaft67",
    ),
    "pack and unpack": (
        "Var a: Array[0..5] Of Char; z: Packed Array[1..3] Of Char;",
        "z := 'abc'; Unpack(z, a, 0); Unpack(z, a, 3); Pack(a, 2, z); Write(z, z < 'cb ', z = 'cab')",
        "cab true true",
    ),
    "a text file": (
        "Var f: Text;",
        """Rewrite(f); Writeln(f, -12, ' 1.5e2x'); Write(f, 'last'); Reset(f);
        Read(f, i, x, c); Write(i:1, x:6:1, c, Eoln(f), f^, '|'); Readln(f);
        While Not Eoln(f) Do Begin Write(f^); Get(f) End; Readln(f); Write(Eof(f))""",
        "-12 150.0x true |last true",
    ),
    "a file of records": (
        "Type r = Record n: Integer; s: Set Of Char End; Var f: File Of r; v: r;",
        """Rewrite(f); v.n := 1; v.s := ['a']; Write(f, v); f^.n := 2; Put(f); Reset(f);
        Read(f, v); Write(v.n:1, 'a' In v.s, f^.n:2, Eof(f)); Get(f); Write(Eof(f));
        Rewrite(f); Reset(f); Write(Eof(f))""",
        "1 true 2false true true",
    ),
    "a local file gives its memory back": (
        "Procedure q; Var f: Text; n: Integer; Begin Rewrite(f); For n := 1 To 100 Do Write(f, 1:10000) End;",
        "For i := 1 To 6 Do q; Write('done')",
        "done",
    ),
    "default widths": ("", "Write(42, True, 'c', 'abc', -1.5)", "         42 truecabc-1.500000000000000e+00"),
    "given widths": (
        "",
        "Write(123:1, 'abc':2, 'abc':4, 0.25:4:1, -0.04:5:1, 2.5:1:3, 999.96:10, 0.0:1, 1e-100:9)",
        "123ab abc 0.3  0.02.500 1.000e+03 0.0e+00 1.00e-100",
    ),
    "reals have double precision": (
        "",
        "x := 16777217; Write(x:1:1, 1 / 3:18:15)",
        "16777217.0 0.333333333333333",
    ),
    "required functions": (
        "",
        """Write(Round(2.5):2, Round(-2.5):3, Trunc(-2.7):3, Abs(-3):2, Sqr(-3):2, Odd(-3),
        Succ('a'), Ord(True):2,
        Sqrt(2):6:3, Sin(1):6:3, Cos(1):6:3, Exp(1):6:3, Ln(10):6:3, 4 * ArcTan(1):6:3)""",
        " 3 -3 -2 3 9 trueb 1 1.414 0.841 0.540 2.718 2.303 3.142",
    ),
    "div and mod": ("", "i := -7; Write(i Div 2:3, 7 Div (-2):3, i Mod 3:2, -7 Mod 3:3)", " -3 -3 2 -1"),
    "left to right": (
        NEXT + "Var a: Array[1..9] Of Integer; Procedure q (m, n: Integer); Begin Write(m:2, n:2) End;",
        "q(next, next); Write(next - next:3, i + next:3); a[next] := next; Write(a[6]:2, next In [next..99])",
        " 1 2 -1  9 7false",
    ),
    "and and or stop early": (NEXT, "Write(False And (next = 1), True Or (next = 1), i:2)", "false true 0"),
    "alternative symbols": (
        "Var a: Array(.1..2.) Of @Real;",
        "New(a(.1.)); a[1]@ := 1.5E1; Write(a[1]^:4:1)",
        "15.0",
    ),
    "comments": (
        "{ mixed *) (* brackets } (* a { comment } inside *) { and (* one *) (* more *) }",
        "Write('{ it''s (* text *) }') {$I+}",
        "{ it's (* text *) }",
    ),
    "the words of extensions and of other Pascals are names": (
        """Const xor = 3; otherwise = 1; Type string = Packed Array[1..2] Of Char;
        Var p, static, import: string;""",
        "static := 'ab'; Case 1 Of 0: ; otherwise: Write(static, xor:2) End",
        "ab 3",
    ),
    "required names can be declared anew": (
        "Type Byte = Char; Var b: Byte; Function Odd (n: Integer): Char; Begin Odd := 'o' End;",
        "b := Odd(1); Write(b)",
        "o",
    ),
    "declarations in any order": (
        "Procedure q; Begin End; Type p = ^t; Const _n = 2; Type t = Byte; Var v_1: p; Label 1;",
        "New(v_1); 1: v_1^ := _n; Write(v_1^:1)",
        "2",
    ),
    "otherwise and else": (
        "",
        """For i := 1 To 2 Do Begin Case i Of 1: Write('a') Otherwise Write('b'); Write('c') End;
        Case i Of 2, -2: Write('d'); Else Write('e') End End""",
        "aebcd",
    ),
    "numbers with a base": (
        "Const a = &F; ff = 1;",
        "Write(16_fF:4, 2_101:2, &FFFFFFFF:3, 7 &ff:2, 255 & &F0:4, (a)&a:3)",
        " 255 5 -1 1 240 15",
    ),
    "bits": (
        "",
        """Write(12 | 3 & 6:3, 12 Or 3 And 6:3, ~5:3, Not 0:3, 1 + 1 << 4:3, (-1) >> 28:3,
        1 >> 32:2, True & ~False)""",
        " 14 14 -6 -1 17 15 0 true",
    ),
    "static": (
        "Procedure q; Static n: Integer; Var m: Integer; Begin n := n + 1; m := m + 1; Write(n:2, m:2) End;",
        "q; q",
        " 1 1 2 1",
    ),
    "import": ("Procedure q; import(* here *)procedure\nbell; Begin BELL End;", "q; Write('rung')", "rung"),
    "the keyboard": ("", "Reset(Input); Rewrite(Output); Readln(i, j); Write(i * j:1)", "6 7\n42"),
    "a question comes before its answer": ("", "Write('? ', OS_Confirm)", "? 6 7\nn"),
    "the end of a line asks for no more": ("", "Read(i, j, c); Write(Ord(c):1)", "6 7\n32"),
    "long lines": ("", "For i := 1 To 2 Do Write('ä':300)", (" " * 299 + "ä") * 2),
    "control characters are VDU codes": ("", "Write(Chr(17)); Write('A'); Write(Chr(155), 'B')", "B"),
    "a string is never code": ("", "Write('''); import os #\\')", "'); import os #\\"),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_prints(labyrinth, name):
    declarations, body, printed = PROGRAMS[name]
    for options in "--headless", "--headless --unchecked --stack-limit 50000":
        assert labyrinth(f"{source(body, declarations)} {options}", stdin="6 7\n") == (0, printed, "")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("mod-twice", "1 2"),
        ("mixed-comments", "kept end"),
        ("one-product", "243 243"),
        ("word-size", "998848"),
        ("pred-of-zero", "-1 true"),
        ("set-members", "true true"),
        ("sum-to-the-end", "3 sum=3"),
        ("own-rnd", "0"),
        ("label-zero", "here"),
        ("label-switched-off", "done"),
        ("ampersand-hex", "63"),
        ("at-sign", "2"),
        ("unused-heading-file", "no file is touched"),
        ("scratch-file", ""),
    ],
)
def test_a_small_program_that_other_compilers_get_wrong(labyrinth, tmp_path, name, words):
    status, out, _ = labyrinth("pascal --headless", DATA / f"faults/pascal/{name}.pas", stdin="3\n")
    assert (status, out.split(), list(tmp_path.iterdir())) == (0, words.split(), [])


def test_a_file_of_the_heading_lives_in_memory(labyrinth, tmp_path):
    (tmp_path / "data").write_text("99")
    (tmp_path / "p").write_text(
        """program p(output, data, prd); var data: text; n: integer;
        begin reset(data); write(eof(data)); read(prd, n); rewrite(data); write(data, n); reset(data);
        read(data, n); write(n:1) end."""
    )
    assert labyrinth("pascal p --headless", stdin="5\n") == (0, " true5\n5", "")
    assert (tmp_path / "data").read_text() == "99"


def test_only_the_first_line_that_wraps_is_named(labyrinth):
    body = """i := MaxInt - 1 + 1;
        i := i + 1; Write(i:1);
        Write(-i:12, Abs(i):12, Pred(i):11, Sqr(i):2, 3 << 31:12)"""
    status, out, err = labyrinth(source(body), "--headless")
    assert (status, out) == (0, "-2147483648 -2147483648 -2147483648 2147483647 0 -2147483648")
    assert (err.count("\n"), "p: line 7: an integer wraps" in err) == (1, True)
