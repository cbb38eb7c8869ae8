"""The generators of the textbooks and libraries of the time. docs/comparing.md gives the source of each."""

from typing import NamedTuple


class Formula(NamedTuple):
    """The fields are those keys of a profile."""

    multiplier: int
    increment: int
    modulus: int
    rnd_bits: str = "all"

    @property
    def like_c(self) -> "Formula":
        return self._replace(rnd_bits="16 to 30")


_CONSTANTS = (
    (25173, 13849, 2**16),  # the port's own
    (16807, 0, 2**31 - 1),  # Park and Miller
    (48271, 0, 2**31 - 1),
    (69069, 1, 2**32),  # VAX
    (69069, 0, 2**32),
    (65539, 0, 2**31),  # RANDU
    (1103515245, 12345, 2**31),  # C
    (1103515245, 12345, 2**32),
    (134775813, 1, 2**32),  # Turbo Pascal
    (1664525, 1013904223, 2**32),  # Numerical Recipes
    (1664525, 1, 2**32),
    (1664525, 0, 2**32),  # INMOS
    (22695477, 1, 2**32),  # Borland C
    (214013, 2531011, 2**32),  # Microsoft
    (214013, 2531011, 2**31),
    (214013, 2531011, 2**24),
    (75, 74, 2**16 + 1),  # Sinclair
    (75, 0, 2**16 + 1),
    (7141, 54773, 259200),  # the three parts of RAN1 in Numerical Recipes
    (8121, 28411, 134456),
    (4561, 51349, 243000),
    (31415821, 1, 10**8),  # as in R. Geurtsen's RANDOM of 1987
    (125, 0, 2796203),  # Pike and Hill's Algorithm 266 in the Communications of the ACM
    (1812433253, 0, 2**32),  # Borosh and Niederreiter
    (40014, 0, 2**31 - 85),  # L'Ecuyer
    (253, 0, 2**15),  # WATFOR
)
_C_LIBRARIES = (1103515245, 12345, 2**32), (22695477, 1, 2**32), (214013, 2531011, 2**32)

PUBLISHED = (*(Formula(*each) for each in _CONSTANTS), *(Formula(*each).like_c for each in _C_LIBRARIES))


def with_published(own: list[Formula]) -> list[Formula]:
    """A formula of 32 bits is also tried as a C library would use it."""
    like_c = [formula.like_c for formula in own if formula.modulus == 2**32]
    return list(dict.fromkeys([*PUBLISHED, *own, *like_c]))
