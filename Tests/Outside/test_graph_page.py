"""The page that `lintel graph --format html` writes, in Chromium."""

import subprocess

import pytest
from conftest import PROGRAMS
from sample import MANIFEST, PAY, write_sample

OWNER = "<img src=x id=planted>"
CHANGES = {
    "modules.yaml": MANIFEST.replace("@bank/cards", OWNER),
    "Pay/Pay.swift": PAY + "import Cards\nlet first: Card\nlet second: Card\n",
}


@pytest.fixture
def page(tmp_path):
    command = [PROGRAMS / "lintel", "graph", "--format", "html", "--root", write_sample(tmp_path / "bank", CHANGES)]
    (tmp_path / "graph.html").write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)
    return (tmp_path / "graph.html").as_uri()


def panel(browser, title):
    browser.wait(lambda: browser.js("return document.querySelector('#panel h2').textContent") == title)
    return browser.js("return document.getElementById('panel').innerText")


def tints(browser):
    chips = "[...document.querySelectorAll('#board button')]"
    return dict(browser.js(f"return {chips}.map(b => [b.innerText, b.style.getPropertyValue('--tint')])"))


def test_it_opens_on_a_module_or_an_edge_and_shows_uses_and_the_plan(browser, page):
    browser.start(page + "#Pay")
    assert "5 lines. A change rebuilds 56% of all lines." in panel(browser, "Pay")
    browser.js("document.querySelector('.edge.faulty').click()")
    edge = panel(browser, "Pay → Cards")
    for part in ["Not declared", "Card 2 times\nPay/Pay.swift:4", "Step 1 of 1", "Invert the dependency"]:
        assert part in edge
    assert browser.driver.current_url.endswith("#Pay/Cards")

    browser.start(page + "#Cards/Log")
    assert "Logger" in panel(browser, "Cards → Log") and "Step" not in browser.text
    browser.start(page + "#Gone")
    assert "No module here has the name" in panel(browser, "Violations")


def test_it_is_coloured_by_rebuild_share_or_owner(browser, page):
    browser.start(page + "#&color=share")
    assert tints(browser).keys() == {"Pay56%", "Cards78%", "Log89%", "Net11%"}
    assert len(set(tints(browser).values())) == 4

    browser.js("const menu = document.getElementById('color'); menu.value = 'owner'; menu.onchange()")
    by_owner = tints(browser)
    assert by_owner["Log"] == by_owner["Net"] and len(set(by_owner.values())) == 3
    assert OWNER in browser.text and not browser.js("return document.getElementById('planted')")
    assert browser.driver.current_url.endswith("&color=owner")
