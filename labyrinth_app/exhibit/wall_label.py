"""The label that hangs beside the exhibit, as a page of A4 or Letter to print."""

from html import escape
from string import Template

from riscos_compat import InputError

from ..mazes import generate
from ..model import Profile, Round, solve
from ..pictures import SearchFilm, SvgSurface
from .playlist import Playlists
from .scenes.title import TITLE
from .screen.looks import Looks
from .settings.config import Config
from .settings.texts import Language

_WALL_WIDTH = 0.1  # of a cell
_PAGE = Template("""\
<!doctype html>
<html lang="$language">
<meta charset="utf-8">
<title>!Labyrinth</title>
<style>
@page { margin: 15mm }
body { max-width: 180mm; margin: auto; font: $size/1.3 sans-serif }
header { display: flex; justify-content: space-between; align-items: center; border-bottom: 1mm solid #049 }
header svg { width: 34mm; margin-bottom: 3mm }
h1 { margin: 0; font-size: 44pt; color: #049 }
header p { margin: 0; font-size: 14pt }
main { display: grid; grid-template-columns: repeat($columns, minmax(0, 1fr)); column-gap: 8mm }
section { break-inside: avoid; overflow-wrap: anywhere }
h2 { margin: 1em 0 0; font-size: 1.15em; color: #049 }
p { margin: 0.5em 0 }
.home { font-size: 0.85em }
code { white-space: nowrap }
</style>
<header>
<div><h1>!Labyrinth</h1><p><b>Stefan Tomlik, 1995</b></p><p>ISO Pascal, Acorn RISC OS</p></div>
<svg viewBox="-0.1 -0.1 $side $side" aria-hidden="true">$maze</svg>
</header>
<main>
$sections
</main>
</html>
""")


def wall_label(config: Config) -> str:
    """Up to two languages stand one under the other, and more in two columns."""
    try:
        pick = Playlists(config.profile).pick(TITLE.wish({}))
    except InputError as error:
        raise InputError(f"the label has no maze to show: {error}") from None
    film = SearchFilm(solve(pick.maze, order=config.profile.search_order), Looks(config.profile).own)
    surface = SvgSurface(_WALL_WIDTH)
    film.picture(film.length).draw(surface)
    command = _command_for(pick, config.profile)
    is_crowded = len(config.languages) > 2
    return _PAGE.substitute(
        language=escape(config.languages[0].code),
        size="9pt" if is_crowded else "12pt",
        columns=2 if is_crowded else 1,
        side=pick.maze.size + 2 * _WALL_WIDTH,
        maze="".join(surface.elements),
        sections="\n".join(_section(language, command) for language in config.languages),
    )


def _command_for(pick: Round, profile: Profile) -> str | None:
    """One that shows the maze at home, where nobody has the museum's profile."""
    size = profile.typed_size(pick.maze.size)
    is_our_seed = pick.seed is not None and pick.seed < Profile.modulus
    if is_our_seed and generate(size, pick.seed) == pick.maze:
        return f"labyrinth --seed {pick.seed} --size {size}"
    return None


def _section(language: Language, command: str | None) -> str:
    words = {key: escape(text) for key, text in language.texts["label"].items()}
    lines = [
        f'<section lang="{escape(language.code)}">',
        f"<h2>{escape(language.name)}</h2>",
        f"<p>{words['method']}</p>",
        f"<p>{words['author']}</p>",
        f"<p><b>{words['reconstruction']}</b> {words['what_is_known']}</p>",
        f"<p><i>{words['invitation']}</i></p>",
    ]
    if command:
        lines.append(f'<p class="home">{words["at_home"]} <code>{command}</code></p>')
    return "\n".join([*lines, "</section>"])
