"""A show that a museum can leave running: an attract loop, and three things for visitors to do."""
