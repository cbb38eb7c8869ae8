"""From a screen's very pixels to the look of its build."""
