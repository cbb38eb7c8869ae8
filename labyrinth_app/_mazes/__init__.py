"""Mazes without a screen: generators, solvers, files and statistics."""
