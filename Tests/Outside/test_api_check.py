"""`api-check` on a small package with one library."""

import subprocess

import pytest
from conftest import ROOT

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Sample",
  products: [.library(name: "Kit", targets: ["Kit"])],
  targets: [.target(name: "Kit", path: "Modules/Kit")])
"""
SOURCE = "public func transfer(amount: Int) {}\n"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    (folder / "Modules/Kit").mkdir(parents=True)
    (folder / "Modules/Kit/Source.swift").write_text(SOURCE)
    (folder / "Package.swift").write_text(MANIFEST)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "--all"], [*author, "commit", "--message", "Start"]):
        subprocess.run(["git", *words], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize(
    ("source", "ref", "status", "says"),
    [
        (SOURCE + "public func close() {}", "HEAD", 0, "No breaking changes detected in Kit"),
        (SOURCE.replace("public ", ""), "HEAD", 1, "transfer(amount:) has been removed"),
        ("this is not Swift", "HEAD", 2, "Kit was not compared"),
        (SOURCE, "nowhere", 2, "'nowhere' is no commit here"),
    ],
)
def test_its_status_says_whether_the_api_broke(package, source, ref, status, says):
    (package / "Modules/Kit/Source.swift").write_text(source)
    command = [ROOT / "Tooling/Scripts/Release/api-check", ref, "Kit"]
    result = subprocess.run(command, cwd=package, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert result.returncode == status, result.stdout
    assert says in result.stdout
