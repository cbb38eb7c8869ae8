"""A reconstruction of !Labyrinth 2.17 (Stefan Tomlik, 1995), and the `labyrinth` command around it.

Public: the command line, its files, and the names in `labyrinth_app.original.__all__`.
"""

__version__ = "1.0.0"
