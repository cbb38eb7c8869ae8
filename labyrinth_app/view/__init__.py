"""Puts mazes and searches on a machine: the settings of a run, its layout, its colours and its pace."""
