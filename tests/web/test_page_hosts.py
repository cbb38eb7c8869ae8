"""The page on hosts that fail, redirect or hold on to old files."""

import re
import time

import pytest

from support.desktop import eventually
from support.long_runs import long
from support.page import ISOLATING, LACKS

pytestmark = pytest.mark.xdist_group("page")  # so that one worker builds the sites and has the browser

POLICY = "Content-Security-Policy"


def answering(part, status, body=b""):
    return lambda path: (status, {}, body) if re.search(part, path) else None


def as_script(part, body):
    return lambda path: (200, {"Content-Type": "text/javascript"}, body) if re.search(part, path) else None


@pytest.mark.parametrize(
    ("rule", "headers", "cause"),
    [
        (answering(r"\.wasm", 404), {}, "pyodide.asm.wasm could not be loaded"),
        (answering(r"\.wasm", 200, b"\0asm and no more"), {}, "pyodide.asm.wasm is damaged"),
        (answering(r"python_stdlib", 200, b"<h1>Welcome</h1>"), {}, "python_stdlib.zip is damaged"),
        (answering(r"pyodide\.asm.*js", 404), {}, "pyodide.js could not be loaded"),
        (as_script(r"pyodide\.asm.*js", b"class A { newer {} }"), {}, "at least Safari"),
        (answering(r"keypad", 404), {}, "The page could not be loaded"),
        (None, {POLICY: "default-src 'self'"}, "content security policy forbids WebAssembly"),
        (None, {POLICY: "worker-src 'none'"}, "content security policy forbids Worker"),
    ],
)
def test_a_runtime_that_cannot_start_gives_its_cause(visitor, host, rule, headers, cause):
    host.rule, host.headers = rule or host.rule, headers
    visit = visitor()
    visit.page.goto(visit.address)
    visit.page.wait_for_selector(f"text={cause}")
    assert visit.page.is_visible("#restart")


def test_an_awkward_host_and_then_one_that_is_down(visitor, host):
    """It has a strict policy and no directory index, and sends the wasm from a signed address, as text."""

    def awkward(path):
        if path.endswith("/"):
            return 403, {}, b""
        if path.endswith(".wasm"):
            return 302, {"Location": f"{path}?signature=1"}, b""
        if path.endswith("?signature=1"):
            return 200, {"Content-Type": "text/plain"}, next(host.folder.glob("*.wasm")).read_bytes()
        return None

    host.rule = awkward
    host.headers = {POLICY: "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"}
    visit = visitor()
    visit.open("index.html?size=4&speed=max")
    visit.result(size=4)
    eventually(lambda: visit.page.evaluate("caches.match('index.html').then(Boolean)"), "a stored copy")
    host.rule = answering("", 503)
    visit.open("index.html?size=5&speed=max")
    visit.result(size=5)
    visit.context.set_offline(True)
    visit.page.goto(f"{visit.address}index.html")
    eventually(lambda: visit.page.evaluate("document.querySelector('#progress').value > 0.89"), "all files")


def test_a_frame_gets_the_new_build_though_its_cache_holds_the_old(visitor, host):
    """The old build is the kiosk, which has its own first language."""
    frame = b'<iframe src="museum/maze/" width="900" height="700"></iframe>'
    kiosk = host.folder.parents[1] / "kiosk"

    def old_build(path):
        name = path.removeprefix("/museum/maze/") or "index.html"
        kinds = {"html": "text/html", "js": "text/javascript", "css": "text/css"}
        kind = kinds.get(name.rpartition(".")[2])
        return (200, {"Content-Type": kind}, (kiosk / name).read_bytes()) if kind else (404, {}, b"")

    def hosting(build):
        return lambda path: (
            (200, {"Content-Type": "text/html"}, frame) if path.startswith("/frame") else build(path)
        )

    host.headers = {"Cache-Control": "max-age=9999"}
    visit = visitor(path="frame", service_workers="block")
    inside = visit.page.frame_locator("iframe")
    host.rule = hosting(old_build)
    visit.page.goto(visit.address)
    inside.locator("html[lang=pl]").wait_for(state="attached")
    host.rule = hosting(lambda path: None)
    visit.page.goto(f"{visit.address}2")
    inside.get_by_text("Size of the field").wait_for(state="attached")


@pytest.mark.parametrize(
    ("script", "sentence"),
    [(LACKS["atomics"], "a tab of its own"), ("delete window.CompressionStream", "at least Safari")],
)
def test_in_a_frame_where_it_cannot_run(visitor, host, script, sentence):
    host.rule = lambda path: (
        (200, {"Content-Type": "text/html"}, b'<iframe src="museum/maze/">') if path == "/frame" else None
    )
    visit = visitor(script, path="frame")
    visit.page.goto(visit.address)
    visit.page.frame_locator("iframe").get_by_text(sentence).wait_for(state="visible")


def test_a_kiosk_app_without_service_workers_runs_if_its_host_sends_the_headers(visitor, host):
    host.headers = ISOLATING
    visit = visitor(LACKS["atomics"])
    visit.open("?size=20&speed=max&pause=atomics")
    visit.result(path_length=35)
    visit.keys("y")
    visit.result(round=2)
    assert visit.page.get_attribute("body", "data-pause") == "atomics"


@pytest.mark.parametrize("delay", [long(0), 6])
def test_only_a_silent_host_is_blamed_and_not_a_slow_start(visitor, host, delay):
    """Here the page's minute has two seconds, which is less than Python takes to start."""

    def impatient(path):
        if "worker" in path:
            text = (host.folder / path.rpartition("/")[2]).read_bytes()
            return 200, {"Content-Type": "text/javascript"}, text.replace(b"PATIENCE = 60", b"PATIENCE = 2")
        time.sleep(delay if path.endswith(".wasm") else 0)
        return None

    host.rule = impatient
    visit = visitor()
    visit.page.goto(visit.address)
    visit.page.wait_for_selector("text=has sent nothing" if delay else "#screen[data-frames]")
