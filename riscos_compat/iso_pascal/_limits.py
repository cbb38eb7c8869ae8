"""The limits within which a stranger's source is safe to run. `docs/pascal.md` states them."""

MAXINT = 2**31 - 1
MININT = -(2**31)
WORD = 2**32  # the number of values that an integer has

SOURCE_LENGTH = 1_000_000  # characters, with all that is included
TOKENS = 100_000
INCLUDES = 100
ROUTINES = 1000  # the time that Python takes to compile them grows with their square
NESTING = 200  # of statements, expressions, types and routines, all together
NESTED_LOOPS = 16  # Python compiles no more than 20, and a jump needs a few

# Memory is counted in values. The stack holds the variables, and the heap what `new` makes and the files.
STACK = 5_000_000
HEAP = 5_000_000
CALL = 50  # the values that a call takes beside its variables
DEEPEST = STACK // CALL

SET_RUNS = 8192  # of consecutive members
FIELD_WIDTH = 10_000
