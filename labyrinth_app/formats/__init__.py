"""Every file that users hold: its reader, its writer, and the one rule on replacing it."""
