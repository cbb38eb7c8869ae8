"""From the walls to the generator that made them, and the way in which it did."""
