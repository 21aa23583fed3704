"""A small repository for lintel: the features Pay and Cards over the core modules Log and Net."""

MANIFEST = """\
version: 1
kinds:
  feature: {may_depend_on: [core], rules: [unused-import, print-call]}
  core: {may_depend_on: [core]}
modules:
  Pay: {kind: feature, path: Pay, owner: "@bank/payments", dependencies: [Log]}
  Cards: {kind: feature, path: Cards, owner: "@bank/cards", dependencies: [Log]}
  Log: {kind: core, path: Log}
  Net: {kind: core, path: Net}
"""
PAY = "import Log\nlet logger = Logger()\n"
FILES = {
    "modules.yaml": MANIFEST,
    "Pay/Pay.swift": PAY,
    "Cards/Cards.swift": "import Log\npublic struct Card { let logger: Logger }\n",
    "Log/Log.swift": "public struct Logger { public init() {} }\n",
    "Net/Net.swift": "public struct Client {}\n",
}


def write_sample(root, changes=None):
    for path, text in (FILES | (changes or {})).items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, newline="")
    return root
