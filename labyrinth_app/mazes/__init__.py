"""Mazes without a screen: make them, solve them, look into a search, and load and save them."""

from ..original.search import tOrder as Order
from .distances import with_farthest_ends
from .generators import GENERATORS, Round, Source, generate, rounds
from .maze import Barrier, Cell, Maze, Side
from .maze_file import load_maze, save_maze
from .profile import Profile
from .profile_file import load_profile, save_profile
from .solvers import SOLVERS, shortest_path, solve
from .trace import Kind, Move, Step, Trace, Try

__all__ = [
    "GENERATORS",
    "SOLVERS",
    "Barrier",
    "Cell",
    "Kind",
    "Maze",
    "Move",
    "Order",
    "Profile",
    "Round",
    "Side",
    "Source",
    "Step",
    "Trace",
    "Try",
    "generate",
    "load_maze",
    "load_profile",
    "rounds",
    "save_maze",
    "save_profile",
    "shortest_path",
    "solve",
    "with_farthest_ends",
]
