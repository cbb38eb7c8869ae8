"""The program's wording, with the results that only the port's additions can have."""

from dataclasses import replace

from ..original.wording import tWording, wordings

LANGUAGES = tuple(wordings)

_RESULTS = {
    "en": {
        "stack-overflow": "Stack overflow at depth {depth}: a re-enactment of the 1995 crash.",
        "loop": "The right-hand rule is going round in circles. Cells visited: {visited}.",
    },
    "de": {
        "stack-overflow": "Stapelüberlauf in Tiefe {depth}: der Absturz von 1995, nachgestellt.",
        "loop": "Die Rechte-Hand-Regel läuft im Kreis. Besuchte Felder: {visited}.",
    },
}
_PLAIN_NO_PATH = {"en": "This maze has no path.", "de": "Dieses Labyrinth hat keinen Weg."}


def wording(language: str, *, generated: bool = True) -> tWording:
    """What holds for half of the generated mazes is not said of a maze from a file."""
    results = wordings[language].results | _RESULTS[language]
    if not generated:
        results["no-path"] = _PLAIN_NO_PATH[language]
    return replace(wordings[language], results=results)
