import datetime
import re

import requests
from conftest import PASSCODE
from terminal import DOWN, ENTER, ESCAPE, LEFT, QUIT, Terminal


def test_sign_in_and_a_transfer_by_keyboard_and_no_repeat_on_reload_or_back(world, browser):
    browser.start(world.serve())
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


def test_a_picked_day_schedules_a_transfer(world, browser):
    world.sign_in()
    browser.start(world.serve())
    browser.enter("field-passcode", PASSCODE)
    browser.open("transfers/new")
    assert browser.js("return document.getElementById('field-date').type") == "date"
    day = datetime.date.today() + datetime.timedelta(days=40)
    browser.fill("amount", "5")
    browser.fill("date", day.isoformat())
    browser.press("review")
    assert f"{day:%b} {day.day}, {day.year}" in browser.text


def test_a_choice_renames_the_amount_at_once_and_keeps_the_focus_and_what_was_typed(world, browser):
    world.sign_in()
    browser.start(world.serve())
    browser.enter("field-passcode", PASSCODE)
    browser.open("transfers/new")
    browser.fill("amount", "5")
    browser.tab_to("field-from")
    browser.keys("T")
    browser.wait(lambda: "Amount in EUR" in browser.text)
    assert browser.js("return document.activeElement.id") == "field-from"
    browser.press("review")
    assert "€5.00" in browser.text


def test_a_choice_that_adds_a_field_keeps_the_terminals_focus(world):
    world.sign_in()
    terminal = Terminal(world)
    terminal.unlock()
    terminal.type("3", "Home › Transfers(?s:.*)New transfer")
    terminal.type(DOWN * 2 + ENTER, "Amount")
    terminal.type(DOWN + " ", "The amount is in")
    terminal.type(DOWN + "5" + ENTER, "€4.61")


def test_a_posted_form_is_taken_once(world):
    world.sign_in()
    address = world.serve()
    origin = address.rsplit("/", 2)[0]
    session = requests.Session()
    session.trust_env = False
    page = session.get(address)

    def form(page, **fields):
        return dict(re.findall(r'name="(turn|seen)" value="([^"]*)"', page.text)) | fields

    def post(fields):
        return session.post(address, fields, headers={"origin": origin})

    post(form(page, press="unlock", **{"field-passcode": PASSCODE}))
    review = {"press": "review", "field-amount": "7"}
    confirm = form(post(form(session.get(address + "v1/transfers/new"), **review)), press="confirm")
    post(form(post(confirm), press="done"))
    assert "Confirm" in post(form(session.get(address + "v1/transfers/new"), **review)).text
    post(confirm)
    assert world.posted() == ["7.00"]


def test_sign_in_and_a_transfer_in_a_terminal(world):
    terminal = Terminal(world)
    terminal.type("", "Username")
    terminal.type("demo" + ENTER + world.demo["password"] + ENTER, "Code from your authenticator")
    terminal.type(world.bank("code") + ENTER, "Choose a passcode")
    terminal.unlock()
    terminal.type("3", "Home › Transfers(?s:.*)New transfer")
    terminal.type(DOWN * 2 + ENTER, "Amount")
    terminal.type(DOWN * 2 + "1.59\x7f" + LEFT * 2 + "2" + ENTER, r"\$12.50")
    terminal.type(ENTER + ESCAPE, "Leave and discard it")
    assert world.posted() == []
    terminal.type(ESCAPE, "Confirm")
    terminal.type(DOWN + ENTER, "Transfer sent")
    terminal.type(QUIT, "")
    assert terminal.is_restored() and terminal.process.returncode == 0
    assert world.posted() == ["12.50"]
    assert world.demo["password"].encode() not in terminal.raw and PASSCODE.encode() not in terminal.raw
    assert re.search(rb"\x1b\[3[1-6]m", terminal.raw)


def test_enter_alone_ends_no_standing_order(world):
    world.sign_in()
    terminal = Terminal(world)
    terminal.unlock()
    terminal.type("3", "Home › Transfers(?s:.*)Cancel the order to Savings")
    assert "› [ Cancel" not in terminal.read()
    terminal.type(DOWN + ENTER, "cannot be undone")
    terminal.type(ENTER * 3 + DOWN, r"› \[ Leave it")
    terminal.type(ENTER, "Cancel the order to Savings")
