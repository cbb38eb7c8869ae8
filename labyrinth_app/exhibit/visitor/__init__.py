"""What a visitor can do: the menu, the program's run and the race."""
