Program Computing (Output);

{ Loops over an array, and deep calls: the primes up to a million, and a Fibonacci number. }

Const
  limit = 1000000;

Var
  isStruck: Array[2..limit] Of Boolean;
  number, multiple, primes: Integer;

Function Fibonacci (n: Integer): Integer;
Begin
  If n < 2 Then Fibonacci := n Else Fibonacci := Fibonacci(n - 1) + Fibonacci(n - 2)
End;

Begin
  For number := 2 To limit Do isStruck[number] := False;
  primes := 0;
  For number := 2 To limit Do
    If Not isStruck[number] Then Begin
      primes := primes + 1;
      multiple := 2 * number;
      While multiple <= limit Do Begin
        isStruck[multiple] := True;
        multiple := multiple + number
      End
    End;
  Writeln(primes, Fibonacci(30))
End.
