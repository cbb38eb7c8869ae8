"""Reads mazes off pictures, and finds the generator, the order of tries and the look behind them."""
