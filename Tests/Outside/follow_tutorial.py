#!/usr/bin/env python3
"""Follows a tutorial in the current folder: runs its lintel commands, writes its files and applies its diffs.

A Swift block names its file in its first line. A JSON block's file is the last one that the text before it names.

Usage: follow_tutorial.py PAGE LINTEL
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path


def apply_diff(lines: list[str]) -> None:
    """The diffs have no line numbers, so the old lines of each part must stand in the file exactly once."""
    file = Path(lines[0].removeprefix("--- "))
    text = "\n" + file.read_text()
    for part in "\n".join(lines[1:]).split("\n@@\n"):
        old, new = ("".join("\n" + line[1:] for line in part.split("\n") if line[:1] != mark) for mark in "+-")
        if (count := text.count(old + "\n")) != 1:
            sys.exit(f"follow_tutorial.py: {file} has these lines {count} times, and not once. Fix the page.{old}")
        text = text.replace(old + "\n", new + "\n")
    file.write_text(text[1:])


page, lintel = sys.argv[1:]
for prose, language, block in re.findall(r"(.*?)^```(\w*)\n(.*?)^```$", Path(page).read_text(), re.M | re.S):
    lines = block.splitlines()
    if language == "diff":
        apply_diff(lines)
    elif language == "swift" and lines[0].startswith("// "):
        Path(lines[0].removeprefix("// ")).write_text(block.partition("\n")[2])
    elif language == "json" and (names := re.findall(r"`(\S+\.json)`", prose)):
        Path(names[-1]).write_text(block)
    elif language == "sh":
        for words in map(shlex.split, lines):
            if words[0] == "lintel":
                subprocess.run([lintel, *words[1:]], check=True)
    else:
        sys.exit(f"follow_tutorial.py: nothing would test the block that starts with: {lines[0]}")
