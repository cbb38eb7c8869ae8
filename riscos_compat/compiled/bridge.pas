{ The compiled program's end of the bridge; _bridge.py is the other.

  Each call is a line on standard output: a name, the caller's address, and whole numbers.
  A function then reads a line of numbers from standard input. Input and Output are redirected
  to go the same way. The names in the interface have a prefix that no program will use. }

unit xLibBridge__Unit;

{$mode objfpc}
{$stackframes on}
{$S-}

interface

procedure xLibBridge__Call(const name: ShortString; const arguments: array of LongInt);
function xLibBridge__OS_Confirm: Char;
function xLibBridge__Rnd(var seed: LongInt): Double;
function xLibBridge__Random(low, high: LongInt; var seed: LongInt): LongInt;

implementation

{$ifdef linux}
uses Syscall;
{$endif}

var
  calls, answers: Text;
  drawn: record  { the last answer with random numbers, which may reach ahead }
    name: ShortString;
    low, high, used, count: LongInt;
    values: array[1..100] of Int64;
    seeds: array[0..100] of LongInt;
  end;

procedure Send(const name: ShortString; caller: CodePointer; const arguments: array of LongInt);
var
  argument: LongInt;
begin
  Write(calls, name, ' ', PtrUInt(caller));
  for argument in arguments do
    Write(calls, ' ', argument);
  Write(calls, #10);
  Flush(calls);  { at once, since the program may never call again }
end;

{ `frame` is that of a routine below. Its caller stands for an IMPORT, and was called by the program. }
procedure Call(const name: ShortString; frame: Pointer; const arguments: array of LongInt);
begin
  Flush(Output);
  Send(name, get_caller_addr(get_caller_frame(frame)), arguments);
end;

procedure xLibBridge__Call(const name: ShortString; const arguments: array of LongInt);
begin
  Call(name, get_frame, arguments);
end;

function xLibBridge__OS_Confirm: Char;
var
  code: Byte;
begin
  Call('OS_Confirm', get_frame, []);
  ReadLn(answers, code);
  Result := Chr(code);
end;

{ Whether the last answer has a number left, for a call such as this. }
function IsAnswered(const name: ShortString; low, high, seed: LongInt): Boolean;
begin
  Result := (drawn.used < drawn.count) and (drawn.name = name) and (drawn.low = low) and (drawn.high = high)
    and (drawn.seeds[drawn.used] = seed);
end;

function NextNumber(const name: ShortString; low, high: LongInt; var seed: LongInt): Int64;
var
  nextSeed: Int64;
begin
  if not IsAnswered(name, low, high, seed) then
  begin
    drawn.name := name;
    drawn.low := low;
    drawn.high := high;
    drawn.used := 0;
    drawn.count := 0;
    repeat
      Inc(drawn.count);
      Read(answers, drawn.values[drawn.count], nextSeed);
      drawn.seeds[drawn.count] := LongInt(nextSeed);
    until Eoln(answers);
    ReadLn(answers);
  end;
  Inc(drawn.used);
  seed := drawn.seeds[drawn.used];
  Result := drawn.values[drawn.used];
end;

function xLibBridge__Rnd(var seed: LongInt): Double;
var
  bits: Int64;
begin
  Call('Rnd', get_frame, [Ord(IsAnswered('Rnd', 0, 0, seed)), seed]);
  bits := NextNumber('Rnd', 0, 0, seed);
  Result := PDouble(@bits)^;
end;

function xLibBridge__Random(low, high: LongInt; var seed: LongInt): LongInt;
begin
  Call('Random', get_frame, [Ord(IsAnswered('Random', low, high, seed)), seed, low, high]);
  Result := NextNumber('Random', low, high, seed);
end;

procedure SendText(var f: TextRec);
var
  codes: array[0..TextRecBufSize - 1] of LongInt;
  place: LongInt;
begin
  for place := 0 to f.BufPos - 1 do
    codes[place] := Ord(f.BufPtr^[place]);
  if f.BufPos > 0 then
    Send('Write', nil, Slice(codes, f.BufPos));
  f.BufPos := 0;
end;

{ A line has at most 255 characters, so with its end it fits the buffer. }
procedure FetchLine(var f: TextRec);
var
  code: Byte;
begin
  Flush(Output);
  Send('Readln', nil, []);
  f.BufPos := 0;
  f.BufEnd := 0;
  while not Eoln(answers) do
  begin
    Read(answers, code);
    f.BufPtr^[f.BufEnd] := Chr(code);
    Inc(f.BufEnd);
  end;
  ReadLn(answers);
  f.BufPtr^[f.BufEnd] := #10;
  Inc(f.BufEnd);
end;

procedure DoNothing(var f: TextRec);
begin
end;

{ This is also what Reset(Input) and Rewrite(Output) do. }
procedure Connect(var f: TextRec);
begin
  f.OpenFunc := @Connect;
  f.CloseFunc := @DoNothing;
  if f.Mode = fmInput then
  begin
    f.InOutFunc := @FetchLine;
    f.FlushFunc := nil;
  end
  else
  begin
    f.InOutFunc := @SendText;
    f.FlushFunc := @SendText;
  end;
end;

{ Started with an address, the program only tells to which line that belongs. }
procedure TellTheLine;
var
  address: PtrUInt;
begin
  ReadStr(ParamStr(1), address);
  if address > 0 then
    WriteLn(StdErr, BackTraceStrFunc(CodePointer(address - 1)));
  Halt;
end;

procedure EndWithTheParent;
{$ifdef linux}
const
  setParentDeathSignal = 1;
  killSignal = 9;
begin
  Do_SysCall(syscall_nr_prctl, setParentDeathSignal, killSignal);
end;
{$else}
begin
end;
{$endif}

initialization
  if ParamCount > 0 then
    TellTheLine;
  EndWithTheParent;
  Assign(calls, '');
  Rewrite(calls);
  Assign(answers, '');
  Reset(answers);
  Connect(TextRec(Input));
  Connect(TextRec(Output));
  SetTextLineEnding(Output, #10#13);
end.
