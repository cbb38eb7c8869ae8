"""Mazes, their generators, their solvers and the builds of the program, with no screen and no files."""

from ..original import tOrder as Order
from .farthest import with_farthest_ends
from .generators import GENERATORS, Round, Source
from .maze import Barrier, Maze
from .profile import Profile
from .solvers import SOLVERS, shortest_path, solve
from .trace import Kind, Move, Step, Trace, Try
from .walls import Cell, Side
