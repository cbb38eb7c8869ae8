"""Where things stand on the exhibit's screen, and how they are drawn."""
