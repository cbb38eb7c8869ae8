"""A reconstruction of !Labyrinth 2.17 (Stefan Tomlik, 1995), and the `labyrinth` command around it.

`docs/api.md` says which names are promised.
"""

__version__ = "1.3.0"
