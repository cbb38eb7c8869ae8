"""The exhibit on the page, and a museum's own site."""

import pytest

from labyrinth_app.exhibit.screen.canvas import LARGE
from labyrinth_app.mazes import shortest_path
from support.desktop import eventually
from support.lettering import WHITE, find, has_heading, is_attracting
from support.page import TABLET, kept_files
from support.picks import first_pick

pytestmark = pytest.mark.xdist_group("page")  # so that one worker builds the sites and has the browser

ORANGE, DARK = (0xFF, 0xBB, 0), (0x55, 0x55, 0x55)
WAKE_LOCK = """navigator.wakeLock.request = async () => {
    if (!window.event?.type.startsWith("pointer")) throw new Error("as in WebKit");
    window.isAwake = true;
};"""


def test_a_museums_site_is_a_kiosk_in_its_own_languages(visitor):
    visit = visitor(WAKE_LOCK, path="kiosk/", **TABLET | {"viewport": {"width": 1180, "height": 720}})
    page = visit.page

    def shows(check, what):
        eventually(lambda: check(visit.pixels()), what)
        page.wait_for_timeout(550)  # as a visitor would, before the next press

    def has_polish_menu(picture):
        return find(picture[:40], "Spróbuj sam", WHITE, LARGE)

    def has_the_card(picture):
        return (picture == (255, 0, 0)).all(axis=2).mean() > 0.3 and find(picture, "Nasz komputer", WHITE)

    visit.open("?language=pl")
    assert page.locator("#monitor").bounding_box() == {"x": 0, "y": 0, "width": 1180, "height": 720}
    assert (
        page.is_hidden("#settings"),
        page.get_attribute("html", "lang"),
        page.evaluate("window.isAwake"),
    ) == (True, "pl", None)
    visit.touch(1, visit.at(20, 460))  # a thumb, which stays
    shows(has_polish_menu, "the menu")
    visit.tap((300, 198))
    shows(lambda picture: has_heading(picture, "levels"), "the levels")
    visit.tap((300, 104))
    shows(lambda picture: has_heading(picture, "walk"), "the race")
    assert find(visit.pixels()[400:], " M ", DARK)  # in place of Esc
    for x, y in shortest_path(first_pick("level_1").maze)[1:]:
        visit.tap((35 + 50 * x, 421 - 50 * y))
        page.wait_for_timeout(60)
    visit.says("Perfect!")
    shows(has_the_card, "the loop, though the thumb rests")
    assert page.evaluate("window.isAwake")
    assert kept_files(visit) == ["exhibit/bests.json"]
    visit.touch(1, None)

    visit.tap((620, 466))
    shows(lambda picture: is_attracting(picture, "nl", "invitation_keyboard"), "the card in Dutch")
    visit.tap((540, 466))
    shows(has_the_card, "the card in Polish")

    page.touchscreen.tap(20, 300)  # the border
    shows(has_polish_menu, "the menu")
    right_click = "new MouseEvent('contextmenu', { bubbles: true, cancelable: true })"
    assert not page.evaluate(f"document.elementFromPoint(20, 300).dispatchEvent({right_click})")
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Numpad2")  # which is how Playwright says that Num Lock is on
    eventually(lambda: (visit.pixels()[262, 590] == ORANGE).all(), "the third entry")
    page.keyboard.press("m")

    visit.go("?show=demo")
    visit.says("Rozmiar (2-100)?")
    assert (page.locator("#language option").all_inner_texts(), page.inner_text("#open")) == (
        ["Polski", "Français", "Nederlands"],
        "Otwórz <b>labirynt</b> 迷路",
    )
    page.select_option("#language", "fr")
    visit.says("Taille du labyrinthe")
    page.wait_for_selector("body[data-layout=kiosk]")
