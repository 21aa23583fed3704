"""How a transfer ends in the built app."""

import json
import subprocess

from conftest import PASSCODE
from ordinary_bank import ordinary_bank

UNLOCK = [f"fill passcode {PASSCODE}", "press unlock"]
REVIEW = ["press transfers", "press new", "fill amount 25", "press review"]


def screens(world, *steps):
    """The text of the screen after each step."""
    command = [*world.app, "--locale", "en_US", "--json", "--script", "-"]
    run = subprocess.run(command, input="\n".join(steps), check=True, capture_output=True, text=True)
    return [" | ".join(json.loads(line)["text"]) for line in run.stdout.splitlines()]


def test_a_transfer_at_an_ordinary_rest_bank_has_a_receipt_and_a_new_balance(world):
    with ordinary_bank(world):
        world.sign_in()
        shown = screens(world, *UNLOCK, *REVIEW, "press confirm", "back", "back", "press accounts", "press reveal")
    assert world.posted() == ["25.00"]
    assert "Transfer sent." in shown[len(UNLOCK + REVIEW)]
    assert "$24,525.00" in shown[-1]


def test_a_result_that_was_printed_is_not_listed_again(world):
    world.sign_in(*REVIEW, "press confirm")
    assert "Pending operations" not in screens(world, *UNLOCK)[-1]


def test_a_result_that_was_never_printed_is_listed_after_a_restart(world):
    world.sign_in()
    command = [*world.app, "--json", "--script", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as app:
        for step in UNLOCK + REVIEW:
            print(step, file=app.stdin, flush=True)
            app.stdout.readline()
        app.stdout.close()
        print("press confirm", file=app.stdin, flush=True)
    assert world.posted() == ["25.00"]
    assert "$25.00" in screens(world, *UNLOCK, "press reveal")[-1]
