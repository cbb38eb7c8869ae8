"""Headless Chromium on a folder that is served on loopback."""

import shutil
import threading
from contextlib import contextmanager

from labyrinth_app.web.serving import server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


@contextmanager
def served(folder):
    with server(folder) as serving:
        threading.Thread(target=serving.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{serving.server_port}"
        finally:
            serving.shutdown()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


def first_frame(page):
    page.wait_for_selector("#screen[data-frames]", state="attached")


def frames(page):
    return int(page.get_attribute("#screen", "data-frames"))
