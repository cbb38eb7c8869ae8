"""What the exhibit says, in English and German. The captions are in `defaults.toml`."""

_BOTH = {
    # Headings
    "demo": ("The search of 1995", "Die Suche von 1995"),
    "compare": ("Is there a shorter way?", "Geht es auch kürzer?"),
    "kruskal": ("A Kruskal maze grows", "Ein Kruskal-Labyrinth wächst"),
    "right-hand": ("The right-hand rule", "Die Rechte-Hand-Regel"),
    "crash": ("The crash: a re-enactment", "Der Absturz, nachgestellt"),
    "menu": ("!Labyrinth: try it yourself", "!Labyrinth zum Ausprobieren"),
    "program": ("Your turn", "Ihre Runde"),
    "walk": ("Find your way to the red goal", "Finden Sie zum roten Ziel"),
    "walked": ("Your path and the computer's", "Ihr Weg im Vergleich"),
    # The title card and the footer
    "subtitle": ("A computer looks for the way", "Ein Rechner sucht den Weg"),
    "reconstruction": (
        "This is a reconstruction, made from the program's help file.",
        "Dies ist eine Rekonstruktion nach der Hilfedatei des Programms.",
    ),
    "invitation": ("Press any key or click", "Taste drücken oder klicken"),
    "origin": ("Seed {seed} · Size {size}", "Startwert {seed} · Größe {size}"),
    # Legends
    "start": ("Start", "Start"),
    "goal": ("Goal", "Ziel"),
    "trail": ("Path so far", "Bisheriger Weg"),
    "failed": ("Dead ends", "Sackgassen"),
    "searched": ("Searched in vain", "Vergeblich abgesucht"),
    "path_1995": ("The 1995 search's path", "Weg der Suche von 1995"),
    "path_shortest": ("Shortest path", "Kürzester Weg"),
    "path_yours": ("Your path", "Ihr Weg"),
    "you": ("You", "Sie"),
    "alone": ("A cell on its own", "Einzelnes Feld"),
    "joined": ("Coloured: joined cells", "Farbig: verbunden"),
    "lap_1": ("First lap", "Erste Runde"),
    "lap_2": ("Second lap", "Zweite Runde"),
    "lap_3": ("Third lap", "Dritte Runde"),
    # Counters
    "seed": ("Seed", "Startwert"),
    "visited": ("Cells visited", "Besuchte Felder"),
    "length": ("Path length", "Weglänge"),
    "length_1995": ("1995 search", "Suche von 1995"),
    "length_shortest": ("Shortest path", "Kürzester Weg"),
    "areas": ("Areas", "Gebiete"),
    "lap": ("Lap", "Runde"),
    "steps": ("Steps", "Schritte"),
    "your_steps": ("Your steps", "Ihre Schritte"),
    "depth": ("Depth", "Tiefe"),
    # Verdicts
    "found": ("Path found!", "Weg gefunden!"),
    "no-path": ("This maze has no path.", "Hier gibt es keinen Weg."),
    "escape": ("Search stopped.", "Suche abgebrochen."),
    "detour": ("The 1995 path is\n{steps} steps longer.", "Der Weg von 1995 ist\n{steps} Schritte länger."),
    "loop": ("Round and round,\nand never at the goal.", "Immer im Kreis\nund nie am Ziel."),
    "overflow": ("Stack overflow!\n(re-enacted)", "Stapelüberlauf!\n(nachgestellt)"),
    # The menu
    "run_program": ("Run the 1995 program", "Das Programm von 1995 starten"),
    "run_walk": ("Walk a maze yourself", "Selbst durchs Labyrinth gehen"),
    "other_language": ("Deutsch", "English"),
    "watch": ("Just watch", "Nur zuschauen"),
    "menu_help": (
        "Click, type a number, or use the arrow keys and Return",
        "Klicken, Ziffer tippen oder mit Pfeiltasten und Eingabetaste wählen",
    ),
    # The visitor's run
    "size_help": (
        "How large shall the maze be? Enter a size from 2 to 100, and then OK or Return. 20 is a good start.",
        "Wie groß soll das Labyrinth sein? Geben Sie 2 bis 100 ein, dann OK oder Eingabetaste. "
        "20 ist ein guter Anfang.",
    ),
    "delete": ("Del", "Entf"),
    "pause": ("Pause (Space)", "Pause (Leertaste)"),
    "resume": ("Go on (Space)", "Weiter (Leertaste)"),
    "step": ("One step (arrow key)", "Ein Schritt (Pfeil)"),
    "stop": ("Stop (Esc)", "Abbrechen (Esc)"),
    "another": ("Another maze (Y)", "Noch eines (Y)"),
    "to_menu": ("Menu (Esc)", "Menü (Esc)"),
    # The walk
    "walk_help": (
        "Walk with the arrow keys, or click or drag to where you want to go. Can you beat the 1995 search?",
        "Gehen Sie mit den Pfeiltasten, oder klicken oder ziehen Sie, wohin Sie wollen. "
        "Schlagen Sie die Suche von 1995?",
    ),
    "give_up": ("Show paths (Return)", "Wege zeigen (Eingabe)"),
    "walk_again": ("Another maze (Return)", "Noch eines (Eingabe)"),
    "best": ("Perfect! No path is shorter than yours.", "Perfekt! Kein Weg ist kürzer als Ihrer."),
    "better": ("Well done! You beat the 1995 search.", "Gut! Sie haben die Suche von 1995 geschlagen."),
    "equal": ("A draw with the 1995 search!", "Gleichstand mit der Suche von 1995!"),
    "worse": ("You made it! The 1995 path is shorter.", "Geschafft! Der Weg von 1995 ist kürzer."),
    "unfinished": ("This is how the computer gets to the goal.", "So kommt der Rechner ans Ziel."),
}

WORDS = {
    language: {key: both[side] for key, both in _BOTH.items()} for side, language in enumerate(("en", "de"))
}
