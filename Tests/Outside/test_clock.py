"""To a device whose clock is far ahead, the bank's certificate has expired."""

import base64
import hashlib
import json
import queue
import socket
import ssl
import subprocess
import threading

from conftest import PROGRAMS


def test_an_expired_certificate_points_to_the_clock_and_is_not_called_offline(tmp_path):
    def openssl(words):
        return subprocess.run(["openssl", *words.split()], cwd=tmp_path, check=True, capture_output=True).stdout

    (tmp_path / "names").write_text("subjectAltName=IP:127.0.0.1")
    openssl("req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out request -subj /CN=bank")
    openssl("x509 -req -in request -key key -out certificate -extfile names -days -1")
    pin = base64.b64encode(hashlib.sha256(openssl("pkey -in key -pubout -outform der")).digest()).decode()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    refusals = queue.Queue()

    def shake_hands(listener):
        while True:
            try:
                connection, _ = listener.accept()
                context.wrap_socket(connection, server_side=True).close()
            except ssl.SSLError as error:
                refusals.put(error.reason)
            except OSError:
                return

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=shake_hands, args=[listener], daemon=True).start()
        address = f"https://127.0.0.1:{listener.getsockname()[1]}"
        profile = {"address": address, "trust_anchor": (tmp_path / "certificate").read_text(), "pins": [pin]}
        (tmp_path / "profile.json").write_text(json.dumps(profile))
        app = [PROGRAMS / "bankapp", "--home", tmp_path / "app", "--profile", tmp_path / "profile.json"]
        app += ["--locale", "en_US", "--script", "-"]
        shown = subprocess.run(app, input="fill username demo", check=True, capture_output=True, text=True).stdout
    assert refusals.get(timeout=30) == "SSLV3_ALERT_CERTIFICATE_EXPIRED"
    assert "clock" in shown and "Offline" not in shown
