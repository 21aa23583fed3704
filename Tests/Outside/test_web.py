import os
import re
import subprocess
from pathlib import Path

import pytest
import requests
from conftest import PASSCODE, PROGRAMS

# Each is a link, then presses and fills. Every screen on the way is checked.
TOURS = """
: reveal
accounts: reveal account-1 reveal transaction-2 dispute review
accounts: account-1 nickname
accounts: account-1 statement
transfers: new review amount=600 review confirm edit amount=5 review confirm
payments: reveal payee-3 pay amount=100 review edit
payments: bill-1
payments: payee-1 edit
payments: payee-1 remove
cards: reveal card-1 limits
cards: card-1 pin
cards: card-1 lost
cards: card-2 activate
investments: reveal wrld buy
investments: wrld sell units=1 review confirm
loans: reveal loan-1 schedule
loans: loan-1 repay amount=100 review edit
settings: devices device-1
support: chat message=fees send
support: case-1
rewards: history
"""


def serve(world, locale="en_US"):
    return world.start([*world.app, "--locale", locale, "--web", "0"])


def test_sign_in_and_a_transfer_by_keyboard_and_no_repeat_on_reload_or_back(world, browser):
    browser.start(serve(world))
    browser.tab_to("field-username")
    browser.keys("demo")
    browser.enter("field-password", world.demo["password"])
    browser.enter("field-code", world.bank("code"))
    browser.enter("field-passcode", PASSCODE)
    browser.wait(lambda: "Total balance" in browser.text)
    browser.enter("tab-transfers")
    browser.enter("press-new")
    browser.enter("field-amount", "12.50")
    browser.enter("back")
    assert "Leave and discard it?" in browser.text
    browser.enter("press-stay")
    browser.enter("press-confirm")
    browser.wait(lambda: "Transfer sent." in browser.text)
    for move in [browser.driver.refresh, browser.driver.back, browser.driver.back, browser.driver.forward]:
        move()
    assert world.posted() == ["12.50"]


def test_a_hostile_name_is_plain_text_and_a_sync_lands_live(world, browser):
    world.sign_in_with_hostile_payee()
    browser.start(serve(world))
    browser.enter("field-passcode", PASSCODE)
    browser.open("payments")
    assert '<img src=x id="planted">\ufffd[2J' in browser.text
    assert browser.js("return document.images.length") == 0
    browser.open("notifications")
    world.bank("purchase", "--amount", "5", "--merchant", "Kiosk")
    browser.wait(lambda: "Kiosk" in browser.text)


@pytest.mark.parametrize(("locale", "scheme"), [("en_US", "light"), ("de_DE", "dark"), ("ar", "light")])
def test_every_screen_is_accessible(world, browser, locale, scheme):
    seen, faults = set(), []

    def check(name):
        seen.add(browser.js("return location.pathname"))
        faults.extend(f"{name}: {fault}" for fault in browser.faults())
        if folder := os.environ.get("SCREENSHOTS"):
            browser.driver.save_screenshot(Path(folder) / f"{locale}-{name.replace('/', '-')}.png")

    browser.start(serve(world, locale), scheme)
    check("sign-in")
    world.stop_last()
    world.sign_in(
        "open bankapp://v1/accounts",
        "press account-1",
        "press transaction-3",
        "press dispute",
        "press review",
        "press confirm",
    )
    browser.start(serve(world, locale), scheme)
    check("unlock")
    browser.enter("field-passcode", PASSCODE)
    listing = subprocess.run([PROGRAMS / "bankapp", "routes"], check=True, capture_output=True, text=True).stdout
    routes = [line.split("//v1/")[1] for line in listing.splitlines()]
    for route in [route for route in routes if ":" not in route]:
        browser.open(route)
        check(route)
    done = set()
    for tour in TOURS.strip().splitlines():
        name, steps = tour.split(":")[0], tour.split(":")[1].split()
        browser.open("")
        if browser.js("return document.getElementById('press-leave')"):
            check("leave")
            browser.press("leave")
        browser.open(name)
        for step in steps:
            name += "-" + step
            if "=" in step:
                browser.fill(*step.split("="))
                continue
            browser.press(step)
            if name not in done:
                done.add(name)
                check(name)
    assert faults == []
    patterns = [re.sub(r":\w+", "[^/]+", f"/v1/{route}") for route in routes]
    assert [pattern for pattern in patterns if not any(re.fullmatch(pattern, path) for path in seen)] == []


def test_only_the_token_from_its_own_origin_gets_in_and_a_form_is_taken_once(world):
    world.sign_in()
    address = serve(world)
    origin = address.split("/?")[0]
    session = requests.Session()
    session.trust_env = False
    assert [session.get(url).status_code for url in [origin, origin + "/live", origin + "/?token=x"]] == [403] * 3
    page = session.get(address)
    assert page.headers["cache-control"] == "no-store"
    assert page.headers["content-security-policy"].startswith("default-src 'none'")
    assert session.get(origin, headers={"host": "bank.example"}).status_code == 403
    for headers in [{}, {"origin": "http://127.0.0.1:1"}]:
        assert session.post(origin, headers=headers).status_code == 403

    def form(page, **fields):
        return dict(re.findall(r'name="(turn|seen)" value="([^"]*)"', page.text)) | fields

    def post(fields):
        return session.post(origin, fields, headers={"origin": origin})

    post(form(page, press="unlock", **{"field-passcode": PASSCODE}))
    review = {"press": "review", "field-amount": "7"}
    confirm = form(post(form(session.get(origin + "/v1/transfers/new"), **review)), press="confirm")
    post(form(post(confirm), press="done"))
    assert "Confirm" in post(form(session.get(origin + "/v1/transfers/new"), **review)).text
    post(confirm)
    assert world.posted() == ["7.00"]
