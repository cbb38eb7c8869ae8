"""!Labyrinth as a RISC OS application, in which a class can watch backtracking think."""
