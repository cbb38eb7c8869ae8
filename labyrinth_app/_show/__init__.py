"""Puts the 1995 program on a machine: its place and colours in each mode, its pace, and its crash."""
