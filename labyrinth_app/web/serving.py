"""Serves the folder on loopback, as a plain web host would."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from riscos_compat import InputError


class _Quiet(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012  Windows' registry may say otherwise

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


def server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=str(folder)))
    except OSError as error:
        raise InputError(f"cannot serve on port {port}: {error.strerror}; choose another --port") from None


def serve(folder: Path, port: int, tell: Callable[[str], None]) -> None:
    with server(folder, port) as serving:
        tell(f"http://127.0.0.1:{serving.server_port}/")
        serving.serve_forever()
