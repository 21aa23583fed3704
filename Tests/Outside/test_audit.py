"""The bill of materials against the loader and dpkg, and the audit with its real scanners and made-up advisories."""

import json
import os
import random
import string
import subprocess
import sys
import zipfile

import pytest
from conftest import PROGRAMS, ROOT
from packageurl import PackageURL

SCANNERS = [str(ROOT / ".build/conda/bin"), os.path.dirname(sys.executable)]
ENVIRONMENT = os.environ | {"PATH": os.pathsep.join([*SCANNERS, os.environ["PATH"]])}


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def bill(program, *options):
    return json.loads(output(PROGRAMS / "lintel", "sbom", program, "--root", ROOT, *options))


def purls(document):
    return [PackageURL.from_string(item["purl"]) for item in document["components"] if "purl" in item]


def advisory(identifier, ecosystem, name, fixed="999.0.0", **more):
    kind = "SEMVER" if ecosystem == "SwiftURL" else "ECOSYSTEM"
    ranges = [{"type": kind, "events": [{"introduced": "0"}, {"fixed": fixed}]}]
    affected = {"package": {"ecosystem": ecosystem, "name": name}, "ranges": ranges, **more}
    return {"id": identifier, "modified": "2026-01-01T00:00:00Z", "affected": [affected]}


class Checkout:
    """A git checkout with one harmless file, the bill of `lintel`, and advisories that do not apply to it."""

    def __init__(self, folder, document):
        self.tree = folder / "tree"
        self.database = folder / "advisories"
        self.sbom = folder / "lintel.cdx.json"
        self.yaml = next(purl for purl in purls(document) if purl.name == "libyaml-0-2")
        self.debian = self.yaml.qualifiers["distro"].replace("debian-", "Debian:")
        self.sbom.write_text(json.dumps(document))
        output("git", "init", "--quiet", self.tree)
        (self.tree / "Main.swift").write_text("let greeting = 1\n")
        self.publish(
            "Debian",
            advisory("TEST-FIXED", self.debian, "libyaml", fixed=self.yaml.version),
            advisory("TEST-OTHER-RELEASE", "Debian:99", "libyaml"),
            advisory("TEST-MINOR", self.debian, "glibc", ecosystem_specific={"urgency": "unimportant"}),
        )
        self.publish("SwiftURL", advisory("TEST-OLD", "SwiftURL", "github.com/swiftlang/swift", fixed="5.0.0"))

    def archive(self, ecosystem):
        return self.database / "osv-scanner" / ecosystem / "all.zip"

    def publish(self, ecosystem, *advisories):
        self.archive(ecosystem).parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(self.archive(ecosystem), "w") as archive:
            for item in advisories:
                archive.writestr(item["id"] + ".json", json.dumps(item))

    def list_only(self, *libraries):
        self.sbom.write_text(json.dumps({"components": [{"name": "library", "purl": purl} for purl in libraries]}))

    def run(self, *command, environment=ENVIRONMENT):
        run = subprocess.run(command, cwd=self.tree, env=environment, capture_output=True, text=True)
        return run.returncode, run.stdout + run.stderr

    def list_program(self, links, policy="", **options):
        """Writes the bill of a program whose one system module has these lines in its module map."""
        root = self.sbom.parent / "program"
        modules = "{App: {kind: app, type: executable, path: App}, CZ: {kind: app, type: system, path: CZ}}"
        files = {
            "modules.yaml": f"version: 1\nkinds: {{app: {{may_depend_on: [app]}}}}\nmodules: {modules}\n{policy}",
            "App/main.swift": "import CZ\n",
            "CZ/module.modulemap": f"module CZ {{ {links} }}\n",
        }
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        run = subprocess.run([PROGRAMS / "lintel", "sbom", "App"], cwd=root, capture_output=True, text=True, **options)
        self.sbom.write_text(run.stdout)
        return run.returncode, run.stderr

    def audit(self, *arguments, **options):
        script = ROOT / "Tooling/Scripts/Release/audit"
        return self.run(sys.executable, script, "--database", self.database, self.sbom, *arguments, **options)

    def plant_key(self, name):
        """The key is made here, so that this file does not hold one."""
        key = "AKIA" + "".join(random.Random(name).choices(string.ascii_uppercase, k=16))
        (self.tree / name).write_text(f'// Zürich\nlet access = "{key}"\n')
        return key


@pytest.fixture(scope="module")
def lintel_bill():
    return bill("lintel", "--binary", PROGRAMS / "lintel")


@pytest.fixture
def checkout(tmp_path, lintel_bill):
    return Checkout(tmp_path, lintel_bill)


@pytest.mark.parametrize("program", ["lintel", "bankapp"])
def test_a_bill_has_the_packages_that_the_loader_loads_and_their_licenses(program):
    loaded = [word for word in output("ldd", PROGRAMS / program).split() if word.startswith(("/lib", "/usr/lib"))]
    patterns = ["*/" + os.path.basename(os.path.realpath(path)) for path in loaded if "/swift/" not in path]
    owners = {line.split(":")[0] for line in output("dpkg-query", "--search", *patterns).splitlines()}
    document = bill(program, "--binary", PROGRAMS / program)
    packages = [purl for purl in purls(document) if purl.type == "deb"]
    assert {purl.name for purl in packages} == owners
    assert all(purl.qualifiers.keys() == {"arch", "distro", "upstream"} for purl in packages)
    assert all(item["licenses"] for item in document["components"] if "purl" in item and "properties" not in item)
    assert all(
        item["purl"] == str(PackageURL.from_string(item["purl"])) for item in document["components"] if "purl" in item
    )
    assert "swift" in [purl.name for purl in purls(document)]
    # With no binary at hand, the bill may have more, and never less.
    assert set(purls(document)) <= set(purls(bill(program)))


def test_a_bill_has_the_runtime_that_is_linked_statically_and_finds_an_undeclared_library(tmp_path):
    (tmp_path / "main.swift").write_text("import FoundationEssentials\nprint(Data())\n")
    flags = ["-static-stdlib", "-Xlinker", "--no-as-needed", "-Xlinker", "-l:libz.so.1"]
    output("swiftc", *flags, tmp_path / "main.swift", "-o", tmp_path / "program")
    command = [PROGRAMS / "lintel", "sbom", "lintel", "--root", ROOT, "--binary", tmp_path / "program"]
    run = subprocess.run(command, capture_output=True, text=True)
    runtime = {purl.name for purl in purls(json.loads(run.stdout)) if purl.type == "swift"}
    assert runtime == {"swift", "swift-corelibs-libdispatch", "swift-foundation"}
    assert run.returncode == 1
    assert run.stderr.count("[unapproved-library]") == 1 and "zlib1g" in run.stderr


@pytest.mark.parametrize("policy, expected", [("", 0), ("approved_licenses: ['*']", 2)])
def test_a_bill_without_the_toolchain_never_passes_a_license_policy(checkout, tmp_path, policy, expected):
    status, text = checkout.list_program("", policy, env=os.environ | {"PATH": str(tmp_path)})
    assert status == expected and "swiftc is not on the PATH" in text


def test_a_clean_checkout_passes_and_says_what_was_scanned(checkout):
    checkout.list_only(
        str(checkout.yaml), "pkg:deb/debian/libc6@2.36?distro=debian-12&upstream=glibc", "pkg:cocoapods/Plots@1.0"
    )
    status, text = checkout.audit()
    assert status == 0, text
    assert "2 packages scanned, 0 advisories" in text and "1 files scanned, 0 secrets" in text
    assert "pkg:cocoapods/Plots@1.0 was not scanned" in text


def test_advisories_for_a_source_package_and_for_the_runtime_are_found_until_accepted(checkout):
    checkout.publish("Debian", advisory("TEST-YAML", checkout.debian, "libyaml"))
    checkout.publish("SwiftURL", advisory("TEST-SWIFT", "SwiftURL", "github.com/swiftlang/swift"))
    status, text = checkout.audit()
    assert status == 1 and "has TEST-YAML" in text and "has TEST-SWIFT" in text
    ignore = '[[IgnoredVulns]]\nid = "{}"\nignoreUntil = {}-01-01\nreason = "A test"\n'
    config = ignore.format("TEST-YAML", 2999) + ignore.format("TEST-SWIFT", 2020)
    (checkout.tree / "osv-scanner.toml").write_text(config)
    status, text = checkout.audit()
    assert status == 1 and "has TEST-YAML" not in text and "has TEST-SWIFT" in text


@pytest.mark.parametrize("pinned", ["github.com/Apple/Swift-NIO", "github.com/apple/swift-nio"])
def test_advisories_are_found_however_a_repository_is_spelled(checkout, pinned):
    names = ["github.com/apple/swift-nio", "github.com/APPLE/swift-nio", "https://github.com/apple/swift-nio.git"]
    advisories = [advisory(f"TEST-{index}", "SwiftURL", name) for index, name in enumerate(names)]
    checkout.publish("SwiftURL", *advisories, advisory("TEST-SSL", "SwiftURL", "github.com/apple/swift-nio-ssl"))
    checkout.list_only(f"pkg:swift/{pinned}@2.0.0")
    status, text = checkout.audit()
    assert status == 1 and "1 packages scanned, 3 advisories" in text and "TEST-SSL" not in text, text


@pytest.mark.parametrize("links, name", [('link "vendor"', "CZ"), ('link "yaml" link "vendor"', "libvendor")])
def test_a_system_library_that_cannot_be_scanned_fails_until_it_is_allowed(checkout, links, name):
    checkout.list_program(links)
    status, text = checkout.audit()
    assert status == 2 and f"--allow-unscanned {name}" in text, text
    status, text = checkout.audit("--allow-unscanned", name)
    assert status == 0 and f"pkg:generic/{name} was not scanned" in text, text


def test_a_system_module_that_links_nothing_has_nothing_to_scan(checkout):
    checkout.list_program("")
    status, text = checkout.audit()
    assert status == 0 and "warning" not in text, text


def test_text_files_that_are_passed_over_are_named_and_not_counted(checkout):
    line = '/* Grüße aus Zürich */\n"greeting" = "Hello";\n'
    encodings = {"A.strings": "utf-16", "B.strings": "utf-16-le", "C.swift": "latin-1", "Podfile.lock": "utf-8"}
    for name, encoding in encodings.items():
        (checkout.tree / name).write_text(line, encoding=encoding)
    (checkout.tree / "D.strings").write_text('"greeting" = "Hello";\n', encoding="utf-16-le")
    (checkout.tree / "Marked.swift").write_text(line, encoding="utf-8-sig")
    (checkout.tree / "Assets.car").write_bytes(random.Random(1).randbytes(4096))
    status, text = checkout.audit()
    named = {line.partition(":")[0] for line in text.splitlines() if "was not scanned for secrets" in line}
    assert named == {*encodings, "D.strings"}
    assert status == 0 and "2 files scanned" in text


@pytest.mark.parametrize(
    "config",
    [
        "[[PackageOverrides]]\nvulnerability.ignore = true\n",
        "\ufeff[[packageoverrides]]\r\nname = 'libyaml'\r\nignore = true\r\n",
        "PackageOverrides = [{vulnerability = {ignore = true}}]\n",
    ],
)
def test_an_override_of_packages_is_refused(checkout, config):
    (checkout.tree / "osv-scanner.toml").write_text(config, encoding="utf-8")
    status, text = checkout.audit()
    assert status == 2 and "has PackageOverrides" in text, text


def test_osv_scanner_matches_the_bill_as_it_is(checkout):
    checkout.publish("Debian", advisory("TEST-YAML", checkout.debian, "libyaml"))
    environment = ENVIRONMENT | {"OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY": str(checkout.database)}
    status, text = checkout.run(
        "osv-scanner", "scan", "source", "--offline", "-L", checkout.sbom, environment=environment
    )
    assert status == 1 and "TEST-YAML" in text


def test_a_planted_key_is_found_and_not_shown_until_it_is_reviewed(checkout):
    key = checkout.plant_key("Not yet added.swift")
    checkout.plant_key("Ignored.swift")
    (checkout.tree / ".gitignore").write_text("Ignored.swift\n")
    status, text = checkout.audit(environment=ENVIRONMENT | {"LC_ALL": "C"})
    assert status == 1 and "Not yet added.swift:2: error" in text and "AWS" in text
    assert key not in text and "Ignored.swift" not in text

    baseline = json.loads(checkout.run("detect-secrets", "scan", "--no-verify", "Not yet added.swift")[1])
    for is_secret, expected in [(True, 1), (False, 0)]:
        for secret in baseline["results"]["Not yet added.swift"]:
            secret["is_secret"] = is_secret
        (checkout.tree / ".secrets.baseline").write_text(json.dumps(baseline))
        assert checkout.audit()[0] == expected


BREAKAGES = {
    "no advisory database for Debian": lambda it: it.archive("Debian").unlink(),
    "no advisory database for SwiftURL": lambda it: it.archive("SwiftURL").write_text("<html>"),
    "has no advisory for SwiftURL": lambda it: it.publish("SwiftURL"),
    "has no advisory for Debian": lambda it: it.publish("Debian", advisory("TEST", "Debian:99", "libyaml")),
    "no library that can be scanned": lambda it: it.list_only("pkg:swift/example.com/a/b@4f2a9c1"),
    "has no version": lambda it: it.list_only("pkg:swift/github.com/swiftlang/swift"),
    "no numbered release": lambda it: it.list_only("pkg:deb/debian/libyaml-dev@0.2.5-1"),
    "is no CycloneDX bill": lambda it: it.sbom.write_text(""),
    "osv-scanner.toml cannot be read": lambda it: (it.tree / "osv-scanner.toml").write_text("[["),
    "no file to scan": lambda it: (it.tree / "Main.swift").unlink(),
    "git cannot list": lambda it: (it.tree / ".git/HEAD").unlink(),
    ".secrets.baseline cannot be read": lambda it: (it.tree / ".secrets.baseline").write_text("[]"),
}


@pytest.mark.parametrize("reason", BREAKAGES)
def test_a_scanner_that_cannot_do_its_job_never_passes(checkout, reason):
    BREAKAGES[reason](checkout)
    status, text = checkout.audit()
    assert status == 2 and reason in text, text


def test_a_scanner_that_skips_a_package_never_passes(checkout, tmp_path):
    scanner = tmp_path / "bin/osv-scanner"
    scanner.parent.mkdir()
    scanner.write_text("""#!/bin/sh\necho '{"results": []}'\n""")
    scanner.chmod(0o755)
    path = os.pathsep.join([str(scanner.parent), ENVIRONMENT["PATH"]])
    status, text = checkout.audit(environment=ENVIRONMENT | {"PATH": path})
    assert status == 2 and "osv-scanner skipped" in text and "libyaml" in text, text


def test_a_missing_scanner_never_passes(checkout):
    status, text = checkout.audit(environment=os.environ | {"PATH": "/usr/bin:/bin"})
    assert status == 2 and "osv-scanner is not on the PATH" in text and "detect-secrets is not on the PATH" in text
