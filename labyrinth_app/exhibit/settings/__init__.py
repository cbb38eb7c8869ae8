"""What a museum can set: its hours, languages, cards and keys."""
