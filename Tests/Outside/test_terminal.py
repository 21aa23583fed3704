import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time

import pyte
import pytest
from conftest import PASSCODE

ENTER, ESCAPE, DOWN, PAGE_DOWN, QUIT = "\r", "\x1b", "\x1bOB", "\x1b[6~", "\x03"


class Terminal:
    """The app in a pseudo-terminal, and an emulator that shows what a person would see."""

    def __init__(self, world, **environment):
        self.master, self.slave = pty.openpty()
        self.modes = termios.tcgetattr(self.slave)
        self.screen = pyte.Screen(80, 30)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", 30, 80, 0, 0))
        # The emulator has no escapes for repeating or scrolling, and this terminal type uses none.
        environment = os.environ | {"TERM": "screen", "LC_ALL": "C", "NO_COLOR": ""} | environment
        streams = {"stdin": self.slave, "stdout": self.slave, "stderr": self.slave}
        self.process = subprocess.Popen(world.app, env=environment, **streams)
        world.processes.append(self.process)

    def read(self):
        while select.select([self.master], [], [], 0.05)[0]:
            chunk = os.read(self.master, 65536)
            self.raw += chunk
            self.stream.feed(chunk)
        return "\n".join(self.screen.display)

    def type(self, keys, then):
        os.write(self.master, keys.encode())
        deadline = time.monotonic() + 30
        while not re.search(then, shown := self.read()):
            assert time.monotonic() < deadline, f"no {then!r} in:\n{shown}"

    def unlock(self):
        self.type("", "Passcode")
        self.type(PASSCODE + ENTER, "Total balance")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.process.send_signal(signal.SIGWINCH)

    def is_restored(self):
        while self.process.poll() is None:
            self.read()
        self.read()
        return termios.tcgetattr(self.slave) == self.modes and self.raw.rfind(b"[?1049l") > self.raw.rfind(b"[?1049h")


def test_sign_in_and_a_transfer(world):
    terminal = Terminal(world)
    terminal.type("", "Username")
    terminal.type("demo" + ENTER + world.demo["password"] + ENTER, "Code from your authenticator")
    terminal.type(world.bank("code") + ENTER, "Choose a passcode")
    terminal.unlock()
    terminal.type("3", "Home › Transfers(?s:.*)New transfer")
    terminal.type(DOWN * 2 + ENTER, "Amount")
    terminal.type(DOWN * 2 + "12.59\x7f" + ENTER, r"\$12.50")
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


def test_hostile_and_wide_text_resizing_paging_and_live_updates_with_no_colour(world):
    world.sign_in_with_hostile_payee()
    terminal = Terminal(world, NO_COLOR="1")
    terminal.unlock()
    terminal.type("4", re.escape('<img src=x id="planted">\ufffd[2J\ufffd]0;planted\ufffd 東京'))
    ends = {
        max(x for x, cell in row.items() if cell.data == "D")
        for row in terminal.screen.buffer.values()
        if "USD" in "".join(row[x].data for x in range(80))
    }
    assert len(ends) == 1, "a name with wide characters pushed its value aside"
    terminal.type("2", "Home › Accounts")
    terminal.type(ENTER, "Payroll")
    world.bank("purchase", "--amount", "5", "--merchant", "Kiosk")
    terminal.type("", "Kiosk")
    terminal.resize(40, 20)
    terminal.type("", r"(?m)^ ?─{39} ?$")
    for _ in range(60):
        terminal.type(PAGE_DOWN, "")
    terminal.type(PAGE_DOWN, "Opening deposit")
    assert terminal.screen.title == "" and not re.search(rb"\x1b\[(\d+;)*[34][0-8](;\d+)*m", terminal.raw)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGSEGV])
def test_a_signal_restores_the_terminal(world, number):
    terminal = Terminal(world)
    terminal.type("", "Username")
    terminal.process.send_signal(number)
    assert terminal.is_restored() and terminal.process.returncode == -number
