"""Shapes, as pure functions from points to spans or pixels.

Each takes the graphics window and works out only the rows or pixels that can show in it, so that its
cost follows what is visible and not its coordinates. Python's integers keep the arithmetic exact where
the real system's 32 bits may overflow.
"""
