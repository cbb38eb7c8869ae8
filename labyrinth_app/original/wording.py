"""What the program says. The 1995 wording is not known."""

from dataclasses import dataclass


@dataclass(frozen=True)
class tWording:
    welcome: str
    ask_size: str
    bad_size: str
    title: str
    results: dict[str, str]  # by outcome
    ask_another: str


wordings = {
    "en": tWording(
        welcome="!Labyrinth 2.17 by Stefan Tomlik (1995), reconstructed from its help file",
        ask_size="Size of the field ({low} to {high})?",
        bad_size="The size must be a whole number from {low} to {high}.",
        title="Maze {round}: {size} × {size}",
        results={
            "found": "Path found. Length: {length}, cells visited: {visited}.",
            "no-path": "No path. That is no fault: about half of these mazes have none.",
            "escape": "Search stopped by Escape. Cells visited: {visited}.",
        },
        ask_another="Another maze? Y or left click (SELECT): yes. Anything else: no.",
    ),
    "de": tWording(
        welcome="!Labyrinth 2.17 von Stefan Tomlik (1995), nach der Hilfedatei rekonstruiert",
        ask_size="Größe des Feldes ({low} bis {high})?",
        bad_size="Die Größe muss eine ganze Zahl von {low} bis {high} sein.",
        title="Runde {round}: {size} × {size}",
        results={
            "found": "Weg gefunden. Länge: {length}, besuchte Felder: {visited}.",
            "no-path": "Kein Weg. Das ist kein Fehler: Etwa jedes zweite Labyrinth hat keinen.",
            "escape": "Suche mit Escape abgebrochen. Besuchte Felder: {visited}.",
        },
        ask_another="Noch ein Labyrinth? Y oder Linksklick (SELECT): ja. Sonst: nein.",
    ),
}
