"""A Schemathesis hook. Random ids and reused keys would stop most requests at the door, so it swaps in real ones."""

import json
import os
import uuid

import schemathesis

IDS = json.loads(os.environ["REAL_IDS"])
FIELDS = {"from": "accounts", "account": "accounts", "to": "savings", "payee": "payees", "symbol": "instruments"}


def fresh_key(request):
    if 8 <= len(request.headers.get("Idempotency-Key", "").strip()) <= 128:
        request.headers["Idempotency-Key"] = str(uuid.uuid4())
    return request


@schemathesis.hook
def before_call(context, case, kwargs):
    kwargs["auth"] = fresh_key
    resource = case.path.split("/")[2]
    if "id" in case.path_parameters and resource in IDS:
        case.path_parameters["id"] = IDS[resource]
    for part in [case.body, case.query]:
        for name in FIELDS if isinstance(part, dict) else []:
            if isinstance(part.get(name), str):
                part[name] = IDS[FIELDS[name]]
