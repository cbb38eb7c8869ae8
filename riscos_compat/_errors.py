"""The errors that are meant for a person to read."""


class InputError(ValueError):
    """Bad usage, a bad file or a missing facility. Its text is one sentence that names cause and remedy."""


class NoWindowError(RuntimeError):
    """There is no display, or no usable OpenGL on it."""
