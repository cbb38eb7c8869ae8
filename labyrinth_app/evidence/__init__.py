"""Tools for an owner of the 1995 program: compare its screens with ours, and read its mazes off them."""
