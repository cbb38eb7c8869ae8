"""What the front ends share: the settings of a run, the player, a few widgets, and the demo itself."""
