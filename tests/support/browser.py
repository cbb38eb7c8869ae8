"""Headless Chromium on a folder that is served on loopback."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial

from labyrinth_app.web.serving import server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
FOR_SHORT_VISITS = [
    "--js-flags=--liftoff-only",  # they are over before WebAssembly's optimiser could pay for itself
    "--enable-blink-features=NoIdleEncodingForWebTests",  # a screenshot would wait a second for idle time
]

# The shell is Chromium without its own window's furniture, which is a fifth of the work of a visit.
PROGRAM = shutil.which("chromium-headless-shell") or shutil.which("chromium")


class Host:
    """`rule` gets a request's path. It may give a status, headers and a body in place of the usual answer."""

    address = ""

    def __init__(self):
        self.rule = lambda path: None
        self.headers = {}


@contextmanager
def served(folder):
    host = Host()
    with server(folder) as serving:

        class Handler(serving.RequestHandlerClass.func):
            def do_GET(self):  # noqa: N802
                answer = host.rule(self.path)
                if not answer:
                    return super().do_GET()
                status, headers, body = answer
                self.send_response(status)
                for header in {"Content-Length": len(body), **headers}.items():
                    self.send_header(*header)
                self.end_headers()
                return self.wfile.write(body)

            def end_headers(self):
                for header in host.headers.items():
                    self.send_header(*header)
                super().end_headers()

        serving.RequestHandlerClass = partial(Handler, directory=str(folder))
        threading.Thread(target=serving.serve_forever, args=[0.05], daemon=True).start()
        host.address = f"http://127.0.0.1:{serving.server_port}"
        try:
            yield host
        finally:
            serving.shutdown()


@contextmanager
def chromium(*flags):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PROGRAM, args=[*QUIET, *flags])


def first_frame(page):
    page.wait_for_selector("#screen[data-frames]", state="attached")


def frames(page):
    return int(page.get_attribute("#screen", "data-frames"))
