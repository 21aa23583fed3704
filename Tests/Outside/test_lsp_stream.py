"""`lintel lsp` on what no real client would send, and when its client goes."""

import json
import re
import subprocess

from conftest import PROGRAMS

SERVER = [PROGRAMS / "lintel", "lsp", "--stdio"]


def frame(body, header=b"Content-Length: %d\r\n\r\n"):
    body = body if isinstance(body, bytes) else json.dumps({"jsonrpc": "2.0", **body}).encode()
    return header % len(body) + body


def initialize(process=None):
    return frame({"id": 1, "method": "initialize", "params": {"processId": process, "capabilities": {}}})


def test_malformed_messages_get_errors_and_the_next_is_answered():
    messages = [
        frame({"id": 0, "method": "shutdown"}),
        initialize(),
        frame(b'{"id": 2, "meth'),
        frame(b"[" * 100_000),
        frame(b'{"\xff": "\xc3", "id": 3, "method": "nothing"}'),
        frame(b"[1]"),
        b"noise\r\n\r\nContent-Length: many\r\n\r\nContent-Length: -1\r\n\r\nContent-Length: 99999999999999\r\n\r\n",
        frame({"method": "textDocument/didOpen", "params": 7}),
        frame({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": "untitled:1", "text": ""}}}),
        frame({"id": "é", "method": "textDocument/hover", "params": {}}),
        frame({"id": 4, "method": "shutdown"}, b"content-length:%d\r\nContent-Type: application/json\r\n\r\n"),
        frame({"id": 5, "method": "shutdown"}),
        frame({"method": "exit"}),
    ]
    run = subprocess.run(SERVER, input=b"".join(messages), capture_output=True, timeout=60)
    answers = [json.loads(body) for body in re.split(rb"Content-Length: \d+\r\n\r\n", run.stdout)[1:]]
    assert [(answer["id"], answer.get("error", {}).get("code")) for answer in answers] == [
        (0, -32002),
        (1, None),
        (None, -32700),
        (None, -32700),
        (3, -32601),
        (None, -32600),
        ("é", -32602),
        (4, None),
        (5, -32600),
    ]
    assert run.returncode == 0


def test_it_exits_when_its_input_ends_or_with_no_shutdown():
    for last in [b"Content-Length: 50\r\n\r\n{", frame({"method": "exit"})]:
        assert subprocess.run(SERVER, input=initialize() + last, capture_output=True, timeout=60).returncode == 1


def test_it_exits_when_the_editor_is_killed_and_its_input_stays_open():
    with (
        subprocess.Popen(["sleep", "600"]) as editor,
        subprocess.Popen(SERVER, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server,
    ):
        server.stdin.write(initialize(editor.pid))
        server.stdin.flush()
        server.stdout.readline()
        editor.kill()
        editor.wait()
        assert server.wait(timeout=60) == 1
