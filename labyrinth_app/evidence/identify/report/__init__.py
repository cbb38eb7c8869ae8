"""The findings in words, as data and as a page."""
