"""The app in a pseudo-terminal."""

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
from conftest import PASSCODE

ENTER, ESCAPE, DOWN, PAGE_DOWN, QUIT = "\r", "\x1b", "\x1bOB", "\x1b[6~", "\x03"
LEFT = "\x1bOD"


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
        # Under nohup the app would inherit an ignored SIGHUP, which no terminal hands down.
        self.process = subprocess.Popen(["env", "--default-signal", *world.app], env=environment, **streams)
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
        deadline = time.monotonic() + 30
        while self.process.poll() is None:
            shown = self.read()
            assert time.monotonic() < deadline, f"the app still runs, and shows:\n{shown}"
        self.read()
        return termios.tcgetattr(self.slave) == self.modes and self.raw.rfind(b"[?1049l") > self.raw.rfind(b"[?1049h")
