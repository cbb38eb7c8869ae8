"""The `labyrinth` command. This module imports next to nothing, so that Ctrl-C is caught from the start."""

from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        from .signals import ended_by_signals

        with ended_by_signals(for_good=arguments is None) as status:
            from .commands import obey

            status.code = obey(arguments)
        return status.code
    except KeyboardInterrupt:
        return 130
