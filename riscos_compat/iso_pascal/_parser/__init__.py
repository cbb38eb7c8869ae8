"""Tokens become a tree, by recursive descent. Each method is named after its rule in ISO 7185."""

from ._declarations import Parser

__all__ = ["Parser"]
