"""The maze file, and the readers of mazes that were typed, drawn or saved by other programs."""
