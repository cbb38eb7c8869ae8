"""The label that hangs beside the exhibit, as a page of A4 or Letter to print."""

from html import escape
from string import Template
from urllib.parse import parse_qsl, urlencode, urlsplit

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
# By whether there are many languages, and whether the museum adds something.
_TYPE_SIZES = {(False, False): "12pt", (False, True): "10.5pt", (True, False): "9pt", (True, True): "8pt"}
_MODULE = 8  # pixels of the code's picture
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
footer { display: flex; gap: 6mm; align-items: center; margin-top: 1em; break-inside: avoid }
footer img { width: 32mm; flex: none; image-rendering: pixelated }
footer p { margin: 0; overflow-wrap: anywhere }
</style>
<header>
<div><h1>!Labyrinth</h1><p><b>Stefan Tomlik, 1995</b></p><p>ISO Pascal, Acorn RISC OS</p>$museum</div>
<svg viewBox="-0.1 -0.1 $side $side" aria-hidden="true">$maze</svg>
</header>
<main>
$sections
</main>
$footer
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
    command = None if config.label.address else _command_for(pick, config.profile)
    name = config.label.name.get(config.languages[0].code)
    is_crowded = len(config.languages) > 2
    has_more = config.label.address or config.label.text
    return _PAGE.substitute(
        language=escape(config.languages[0].code),
        size=_TYPE_SIZES[is_crowded, bool(has_more)],
        columns=2 if is_crowded else 1,
        side=pick.maze.size + 2 * _WALL_WIDTH,
        maze="".join(surface.elements),
        sections="\n".join(_section(language, command, config) for language in config.languages),
        museum=f"<p><b>{escape(name)}</b></p>" if name else "",
        footer=_footer(pick, config) if config.label.address else "",
    )


def _footer(pick: Round, config: Config) -> str:
    """The site has the museum's profile, so there the seed and the size give the very maze."""
    import segno  # which the page has no use for

    address = urlsplit(config.label.address)
    maze = {"show": "demo", "size": config.profile.typed_size(pick.maze.size), "seed": pick.seed}
    link = address._replace(query=urlencode(dict(parse_qsl(address.query)) | maze), fragment="").geturl()
    code = segno.make_qr(link, error="m").png_data_uri(scale=_MODULE)
    invitations = "".join(
        f'<p lang="{escape(each.code)}">{escape(each.texts["label"]["online"])}</p>'
        for each in config.languages
    )
    shown = f'<p><a href="{escape(link)}"><b>{escape(config.label.address)}</b></a></p>'
    return f'<footer><img src="{code}" alt=""><div>{invitations}{shown}</div></footer>'


def _command_for(pick: Round, profile: Profile) -> str | None:
    """One that shows the maze at home, where nobody has the museum's profile."""
    size = profile.typed_size(pick.maze.size)
    is_our_seed = pick.seed is not None and pick.seed < Profile.modulus
    if is_our_seed and generate(size, pick.seed) == pick.maze:
        return f"labyrinth --seed {pick.seed} --size {size}"
    return None


def _section(language: Language, command: str | None, config: Config) -> str:
    words = {key: escape(text) for key, text in language.texts["label"].items()}
    lines = [
        f'<section lang="{escape(language.code)}">',
        f"<h2>{escape(language.name)}</h2>",
        f"<p>{words['method']}</p>",
        f"<p>{words['author']}</p>",
        f"<p><b>{words['reconstruction']}</b> {words['what_is_known']}</p>",
    ]
    if text := config.label.text.get(language.code):
        lines += [f"<p>{escape(paragraph)}</p>" for paragraph in text.split("\n") if paragraph]
    if config.input != "none":
        lines.append(f"<p><i>{words['invitation']}</i></p>")
    if command:
        lines.append(f'<p class="home">{words["at_home"]} <code>{command}</code></p>')
    return "\n".join([*lines, "</section>"])
