"""The page in WebKit and in Firefox, by real keys."""

import base64
import os
import time

import pytest

from labyrinth_app.mazes import generate
from labyrinth_app.web.links import read_link
from support.desktop import eventually
from support.engines import PROGRAMS, engine
from support.lettering import has_heading, is_attracting
from support.long_runs import long
from support.page import DROPPING

pytestmark = pytest.mark.xdist_group("page")  # so that one worker builds the sites and has the browser

SOURCE = base64.b64encode(b"program p; begin writeln('Six sevens: ', 6 * 7:1) end.").decode()


@pytest.fixture(params=PROGRAMS)
def browser(request):
    if not PROGRAMS[request.param]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("it needs webkit2gtk-driver and firefox-esr")
    with engine(request.param) as browser:
        yield browser


def open_the_prompt(browser, host, place):
    """For a browser, localhost is another site than 127.0.0.1."""
    address = f"{host.address}/museum/maze/?speed=max"
    if place == "frame":
        plain = f'<iframe src="{address}" width="760" height="560"></iframe>'.encode()
        host.rule = lambda path: (200, {"Content-Type": "text/html"}, plain) if path == "/plain" else None
        browser.go(host.address.replace("127.0.0.1", "localhost") + "/plain")
        browser.enter_the_frame()
    else:
        browser.go(address)
    browser.says("Size of the field")
    browser.click_on_the_screen()


def answer_the_prompt(browser):
    browser.keys("2", "0", "Return")
    browser.says("Length: 35, cells visited: 122")


def test_the_demo_runs_in_a_frame_on_another_site(browser, host):
    open_the_prompt(browser, host, "frame")
    answer_the_prompt(browser)


@pytest.mark.parametrize("place", [long("tab"), long("frame")])
def test_the_desktop_the_exhibit_and_a_source_run(browser, host, place):
    open_the_prompt(browser, host, place)
    answer_the_prompt(browser)

    browser.show("?show=desktop")
    browser.wait_for("document.querySelector('#screen').width === 800")
    browser.keys("e", "Down", "s")
    time.sleep(1)
    browser.value("language.value = 'de', language.dispatchEvent(new Event('change', { bubbles: true }))")
    assert read_link(browser.value("location.href"), ["de"]).maze == generate(20).with_ends((6, 18))

    browser.show("?show=exhibit")
    eventually(lambda: is_attracting(browser.pixels()), "the loop")
    browser.keys("x")
    eventually(lambda: has_heading(browser.pixels(), "menu"), "the menu")

    browser.value(f"({DROPPING})(['p.pas', '{SOURCE}'])")
    browser.says("Six sevens: 42")


@pytest.mark.long
def test_a_prompt_that_was_left_for_two_minutes_still_answers(browser, host):
    open_the_prompt(browser, host, "tab")
    time.sleep(120)
    answer_the_prompt(browser)
