"""The mazes that the exhibit picks first."""

from labyrinth_app.exhibit.playlist import Playlists
from labyrinth_app.exhibit.scenes.catalogue import SCENES
from labyrinth_app.exhibit.settings_file import read_config
from labyrinth_app.exhibit.visitor.race import wish_for
from labyrinth_app.mazes import Profile


def first_pick(name, size=None):
    """Of a scene or a level, by default at the size of the default settings."""
    sizes = {name: [size]} if size else read_config(None).sizes
    wish = SCENES[name].wish(sizes) if name in SCENES else wish_for(name, sizes["walk"])
    return Playlists(Profile()).pick(wish)
