"""Files that are made from a screen or loaded into one."""
