"""Builds a static folder in which a browser runs this very Python, under Pyodide."""
