"""What the programs write, against the schemas that they claim."""

import base64
import hashlib
import json
import os
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest
import requests
import yaml
from conftest import FEATURES, PROGRAMS, ROOT
from cyclonedx.schema import SchemaVersion
from cyclonedx.validation.json import JsonStrictValidator

CONTRACT = ROOT / "Tooling/Sandbox/openapi.yaml"


@pytest.fixture
def client(world):
    """Signed in by a client that shares no code with the app."""
    anchor = world.folder / "anchor.pem"
    anchor.write_text(world.profile["trust_anchor"])
    session = requests.Session()
    session.trust_env, session.verify = False, str(anchor)

    def post(path, **form):
        return session.post(world.profile["address"] + path, form | {"client_id": "bankapp"}).json()

    verifier = "v" * 43
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=")
    begun = post("/oauth/challenge", code_challenge=challenge, code_challenge_method="S256", **world.demo)
    code = post("/oauth/challenge", auth_session=begun["auth_session"], otp=world.bank("code"))["authorization_code"]
    tokens = post("/oauth/token", grant_type="authorization_code", code=code, code_verifier=verifier)
    session.headers["Authorization"] = "Bearer " + tokens["access_token"]
    return session


def items(world, client, feed):
    return [change["item"] for change in client.get(f"{world.profile['address']}/v1/feeds/{feed}").json()["changes"]]


def test_every_feed_and_receipt_is_as_the_contract_has_it(world, client):
    contract, address = yaml.safe_load(CONTRACT.read_text()), world.profile["address"]
    account, savings = (item["id"] for item in items(world, client, "accounts")[:2])
    dollars = {"amount": "5", "currency": "USD"}  # under any bank's step-up limit

    def validate(value, schema):
        jsonschema.validate(value, schema | {"components": contract["components"]})

    def get(target, schema):
        value = client.get(address + target).json()
        validate(value, {"$ref": f"#/components/schemas/{schema}"})
        return value

    # A feature's writes.py gives a request for each of its feeds that the sample customer has nothing in.
    sample = SimpleNamespace(account=account, dollars=dollars, get=get, items=lambda feed: items(world, client, feed))
    writes = {"/v1/transfers": {"from": account, "to": savings, "amount": dollars}}
    for file in sorted(FEATURES.glob("*/writes.py")):
        writes |= runpy.run_path(str(file))["writes"](sample)
    for path, body in writes.items():
        reply = client.post(address + path, json=body, headers={"Idempotency-Key": path})
        assert reply.status_code == 200, reply.text
        name = contract["paths"][path]["post"]["responses"]["200"]["$ref"].split("/")[-1]
        validate(reply.json(), {"$ref": f"#/components/schemas/{name}"})
    for feed, schema in contract["x-feeds"].items():
        validate(items(world, client, feed.format(account=account)), {"type": "array", "minItems": 1, "items": schema})


def test_schemathesis_finds_no_5xx_and_no_mismatch(world, client):
    command = [
        Path(sys.executable).parent / "schemathesis",
        "--config-file",
        Path(__file__).parent / "schemathesis.toml",
    ]
    command += ["run", CONTRACT, "--url", world.profile["address"], "--tls-verify", client.verify]
    command += ["--header", "Authorization: " + client.headers["Authorization"]]
    feeds = [feed for feed in yaml.safe_load(CONTRACT.read_text())["x-feeds"] if "{" not in feed]
    ids = {feed: item["id"] for feed in feeds for item in items(world, client, feed)[:1]}
    ids["savings"] = items(world, client, "accounts")[1]["id"]
    hook = {"SCHEMATHESIS_HOOKS": "real_ids", "PYTHONPATH": str(Path(__file__).parent), "REAL_IDS": json.dumps(ids)}
    run = subprocess.run(command, capture_output=True, text=True, cwd=world.folder, env=os.environ | hook)
    assert run.returncode == 0, run.stdout + run.stderr
    assert world.bank("audit") == "The ledger balances."


@pytest.mark.parametrize(
    ("program", "library"), [("lintel", "yaml-0.1"), ("bankapp", "libcurl"), ("bank-sandbox", "libsqlite3-0")]
)
def test_a_bill_of_materials_is_valid_cyclonedx(program, library):
    text = subprocess.run(
        [PROGRAMS / "lintel", "sbom", program, "--root", ROOT], check=True, capture_output=True, text=True
    ).stdout
    assert JsonStrictValidator(SchemaVersion.V1_6).validate_str(text) is None
    assert library in [component["name"] for component in json.loads(text)["components"]]
