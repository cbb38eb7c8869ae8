"""From a trail to the order in which the search tried its ways."""
