import os
import re
import subprocess
from pathlib import Path

import pytest
import requests
from conftest import FEATURES, LANGUAGES, PASSCODE, PROGRAMS

# Each line of a feature's tours.txt is a link, then presses and fills. Every screen on the way is checked.
TOURS = [line for file in sorted(FEATURES.glob("*/tours.txt")) for line in file.read_text().splitlines() if line]


def test_a_hostile_name_is_plain_text_and_a_sync_lands_live(world, browser):
    world.sign_in_with_hostile_nickname()
    browser.start(world.serve())
    browser.enter("field-passcode", PASSCODE)
    browser.open("accounts")
    assert "<img src=x>\ufffd[2J" in browser.text
    assert browser.js("return document.images.length") == 0
    browser.press("account-1")
    assert "<img" not in browser.text
    world.bank("advance", "--days", "21")
    browser.wait(lambda: "<img src=x>" in browser.text)


def test_the_notice_of_an_ignored_press_ends_with_its_screen(world, browser):
    world.sign_in()
    browser.start(world.serve())
    browser.enter("field-passcode", PASSCODE)
    browser.open("accounts")
    press = "document.forms[0].seen.value = 'other'; document.getElementById('press-account-1').click()"
    browser.submit(lambda: browser.js(press))
    assert "changed" in browser.text
    browser.open("")
    assert "changed" not in browser.text


@pytest.mark.parametrize(("locale", "scheme"), [("en_US", "light"), ("de_DE", "dark"), ("ar", "light")])
def test_every_screen_is_accessible(world, browser, locale, scheme):
    if locale[:2] not in LANGUAGES:
        pytest.skip(f"modules.yaml does not list the language of {locale}")
    seen, faults = set(), []

    def check(name):
        seen.add(browser.js("return location.pathname"))
        faults.extend(f"{name}: {fault}" for fault in browser.faults())
        if folder := os.environ.get("SCREENSHOTS"):
            browser.driver.save_screenshot(Path(folder) / f"{locale}-{name.replace('/', '-')}.png")

    browser.start(world.serve(locale), scheme)
    check("sign-in")
    world.stop_last()
    listing = subprocess.run([PROGRAMS / "bankapp", "routes"], check=True, capture_output=True, text=True).stdout
    routes = [line.split("//v1/")[1] for line in listing.splitlines()]
    # A feature that has not shipped yet is checked too.
    world.bank("flag", *{line.split()[0] + "=100" for line in listing.splitlines()})
    world.sign_in()
    browser.start(world.serve(locale), scheme)
    check("unlock")
    browser.enter("field-passcode", PASSCODE)
    for route in [route for route in routes if ":" not in route]:
        browser.open(route)
        check(route)
    done = set()
    for tour in TOURS:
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


def test_only_the_token_from_its_own_origin_gets_in(world):
    world.sign_in()
    address = world.serve()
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
