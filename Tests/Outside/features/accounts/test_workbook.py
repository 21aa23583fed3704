"""A statement's workbook, as LibreOffice reads it."""

import contextlib
import json
import os
import sqlite3
import subprocess
import time
from decimal import Decimal
from xml.etree import ElementTree

from conftest import LINK, PASSCODE

TEXTS = ["3E48468638", "090835", "3/4", "=1+1", "+1", "-1", "@SUM(A1)", "TRUE", "_x0041_", "<b>&"]
STATEMENT = [f"open {LINK}accounts", "press account-1", "press statement"]


def rewrite_history(world):
    """Gives each of the first transactions one of the texts, as its name, note and reference."""
    with contextlib.closing(sqlite3.connect(world.folder / "bank/bank.db")) as bank, bank:
        rows = bank.execute("SELECT seq, body FROM documents WHERE shelf GLOB 'transactions.*' ORDER BY seq")
        for (seq, body), text in zip(rows.fetchall(), TEXTS, strict=False):
            item = json.loads(body) | {"counterparty": text, "note": text, "reference": text}
            bank.execute("UPDATE documents SET body = ? WHERE seq = ?", (json.dumps(item), seq))


def read_with_libreoffice(file, folder):
    """Each row's cells, as their attributes and the text that is shown."""
    profile = f"-env:UserInstallation={(folder / 'office').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "fods", "--outdir", folder, file]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    rows = []
    for row in ElementTree.parse(folder / f"{file.stem}.fods").iterfind(".//{*}table-row"):
        rows.append([])
        for element in row:
            cell = {name.split("}")[1]: value for name, value in element.attrib.items()}
            cell["text"] = "".join(element.itertext()).strip()
            rows[-1] += [cell] * min(int(cell.get("number-columns-repeated", 1)), 9)
    return [row[:9] for row in rows if row[0]["text"]]


def test_a_spreadsheet_changes_no_cell(world):
    rewrite_history(world)
    world.sign_in(*STATEMENT, "press workbook")
    (file,) = (world.folder / "exports").iterdir()
    _, *rows = read_with_libreoffice(file, world.folder)
    assert len(rows) > len(TEXTS)
    for text, (_, name, note, *_, reference) in zip(TEXTS, rows, strict=False):
        assert [(cell["value-type"], cell["text"]) for cell in (name, note, reference)] == [("string", text)] * 3
    assert not [cell for row in rows for cell in row if "formula" in cell]
    total = Decimal(0)
    for day, _, _, amount, balance, *_ in rows:
        assert (day["value-type"], day["date-value"]) == ("date", day["text"])
        assert (amount["value-type"], amount["currency"]) == ("currency", "USD")
        assert amount["text"] == f"{Decimal(amount['value']):,.2f} USD"
        if balance["text"]:
            total += Decimal(amount["value"])
            assert Decimal(balance["value"]) == total
    assert total > 0


def test_a_killed_export_leaves_no_file(world):
    world.sign_in()
    with contextlib.closing(sqlite3.connect(world.folder / "bank/bank.db")) as bank, bank:
        bank.execute(
            """WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 10000)
            INSERT INTO documents (owner, shelf, id, position, body)
            SELECT owner, shelf, 'copy' || n, 1000000 + n, json_set(body, '$.id', 'copy' || n)
            FROM copies, (SELECT * FROM documents WHERE shelf GLOB 'transactions.*' ORDER BY seq LIMIT 1)"""
        )
    exports, temporary = world.folder / "exports", world.folder / "temporary"
    temporary.mkdir()
    for action, folder in [("export", exports), ("workbook", temporary)]:
        command = [*world.app, "--script", "-"]
        environment = os.environ | {"TMPDIR": str(temporary)}
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, env=environment) as app:
            steps = [f"fill passcode {PASSCODE}", "press unlock", *STATEMENT, f"press {action}", ""]
            app.stdin.write("\n".join(steps).encode())
            app.stdin.flush()
            try:
                wait_until_writing(app.pid, folder)
            finally:
                app.kill()
        assert [*exports.iterdir(), *temporary.iterdir()] == []


def wait_until_writing(pid, folder):
    """Waits for the process to have a file open in the folder, with something in it."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with contextlib.suppress(FileNotFoundError):
            for file in os.scandir(f"/proc/{pid}/fd"):
                if os.readlink(file).startswith(str(folder)) and file.stat().st_size > 0:
                    return
        time.sleep(0.005)
    raise AssertionError(f"nothing was written in {folder}")
