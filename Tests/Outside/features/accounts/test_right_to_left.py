"""Where Chromium draws the values inside Arabic text."""

import re

import pytest
from conftest import LANGUAGES, PASSCODE, ROOT

# The visible characters of an element, from left to right.
AS_DRAWN = """
const walker = document.createTreeWalker(document.querySelector(arguments[0]), NodeFilter.SHOW_TEXT), drawn = [];
while (walker.nextNode()) {
  for (let index = 0; index < walker.currentNode.length; index++) {
    const range = new Range();
    range.setStart(walker.currentNode, index);
    range.setEnd(walker.currentNode, index + 1);
    if (!/\\p{Cf}/u.test(range)) drawn.push([range.getBoundingClientRect().left, String(range)]);
  }
}
return drawn.sort((a, b) => a[0] - b[0]).map(pair => pair[1]).join("");
"""
AMOUNT = r"USD\s[\d,]+\.\d\d"
ARABIC = r"[\u0600-\u06ff ]+"


@pytest.mark.skipif("ar" not in LANGUAGES, reason="modules.yaml does not list Arabic")
@pytest.mark.skipif(
    not all((ROOT / "Modules/Features" / name).exists() for name in ["FeatureCards", "FeatureTransfers"]),
    reason="Cards makes the purchase, and Transfers has the form.",
)
def test_an_available_balance_is_drawn_in_one_piece(world, browser):
    world.bank("purchase", "--amount", "7.77", "--merchant", "Kiosk")
    world.sign_in()
    browser.start(world.serve("ar_AE"))
    browser.enter("field-passcode", PASSCODE)
    browser.resize(1200, 800)
    try:
        browser.open("accounts")
        browser.press("reveal")
        details = browser.js(AS_DRAWN, ".hero .detail")
        browser.open("transfers/new")
        browser.press("reveal")
        hint = browser.js(AS_DRAWN, "#field-from-help")
    finally:
        browser.resize(390, 800)
    assert re.fullmatch(rf"{AMOUNT}{ARABIC} · ••\d+ · USD", details)
    assert re.fullmatch(rf"{AMOUNT} :Everyday{ARABIC}", hint)
