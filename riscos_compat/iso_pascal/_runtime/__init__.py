"""What the translated program calls: all that is more than a line of Python."""
