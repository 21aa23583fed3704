"""`api-check` on a small package whose declarations move from the module Kit to the module Base."""

import subprocess

import pytest
from conftest import ROOT

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Sample",
  products: [.library(name: "Kit", targets: ["Kit"])],
  targets: [
    .target(name: "Base", path: "Modules/Base"),
    .target(name: "Kit", dependencies: ["Base"], path: "Modules/Kit"),
  ])
"""

MOVED = """
public enum Stage<Value> { case idle, failed(String, retry: Bool), done(Value) }
public protocol Ledger { associatedtype Entry: Hashable; var entries: [Entry] { get set }; func close() }
extension Ledger { public func close() {} }
public typealias Cents = Int
public struct Account: Equatable, Sendable {
  public enum Kind: String { case current }
  public var name: String
  public private(set) var balance: Int? = nil
  public init(name: String = "") { self.name = name }
  public init?(parsing text: String) { nil }
  public subscript(index: Int) -> String { get { name } set {} }
  public static func + (left: Account, right: Account) -> Account { left }
  @discardableResult public mutating func deposit(_ amounts: Int..., log: inout String) -> Int { 0 }
  public func nickname() -> String? { nil }
  public func audit(_ note: @autoclosure () -> String) {}
}
public struct Card { public func freeze() {} }
public actor Vault { public var count: Int = 0; public func open() {} }
public class Teller { public var total: Int { get async throws { 0 } } }
public final class Manager: Teller {}
extension String { public var masked: String { "" } }
public func transfer(amount: Int, urgent: Bool = false) {}
"""

# What each edit to a moved declaration breaks, as the compiler says it.
BREAKS = [
    ("case idle, ", "case idle, waiting, ", "switch must be exhaustive"),
    ("func close() }", "func close(); func reopen() }", "does not conform to protocol 'Ledger'"),
    ("Cents = Int", "Cents = Double", "'[Cents]'"),
    ("Account: Equatable, ", "Account: ", "does not conform to specified type 'Equatable'"),
    ("public var name", "public internal(set) var name", "'name' setter is inaccessible"),
    ("balance: Int? = nil", "balance: Int = 0", "Array<Int?>()"),
    ("nickname() -> String? { nil }", 'nickname() -> String { "" }', "Array<String?>()"),
    ("@discardableResult ", "", "result of call to 'deposit(_:log:)' is unused"),
    ("() -> String) {}", "() -> String) throws {}", "call can throw"),
    ("public struct Card", "@MainActor public struct Card", "main actor-isolated instance method 'freeze()'"),
    ("Manager: Teller", "Manager", "'Manager' to specified type 'Teller'"),
    ("public var masked", "var masked", "masked"),
    ("urgent: Bool = false", "urgent: Bool", "missing argument for parameter 'urgent'"),
]


class Sample:
    def __init__(self, folder):
        self.folder = folder
        (folder / "Package.swift").write_text(MANIFEST)
        self.write(kit=MOVED + "public enum Side { case left }\n", base="public struct Stays {}\n")
        author = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        for words in (["init"], ["add", "--all"], [*author, "commit", "--message", "Release"]):
            subprocess.run(["git", *words], cwd=folder, check=True, capture_output=True)

    def write(self, **modules):
        for name, source in modules.items():
            folder = self.folder / "Modules" / name.title()
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "Source.swift").write_text(source)

    def move(self, source=MOVED, kit_import="@_exported import Base", cases="left"):
        self.write(kit=f"{kit_import}\npublic enum Side {{ case {cases} }}\n", base=source)

    def run(self, script):
        command = [ROOT / "Tooling/Scripts" / script, "HEAD", "Kit"]
        result = subprocess.run(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        return result.returncode, result.stdout


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return Sample(tmp_path_factory.mktemp("api"))


def test_a_move_behind_a_re_export_is_reported_and_passes(sample):
    sample.move()
    status, output = sample.run("api-check")
    assert status == 0, output
    assert "struct Account has been removed" in output
    assert "uses of Kit at HEAD still compile" in output


def test_a_move_with_no_re_export_fails(sample):
    sample.move(kit_import="import Base")
    status, output = sample.run("api-check")
    assert status == 1, output
    assert "cannot find type 'Account' in scope" in output


def test_a_break_beside_a_move_fails(sample):
    sample.move(cases="left, right")
    status, output = sample.run("api-check")
    assert status == 1, output
    assert "Side.right has been added" in output.partition("these changes break")[2]


def test_each_break_inside_a_move_is_named(sample):
    source = MOVED
    for old, new, _ in BREAKS:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    sample.move(source)
    status, output = sample.run("check-moves")
    assert status == 1, output
    assert [message for _, _, message in BREAKS if message not in output] == [], output


def test_modules_that_do_not_build_prove_nothing(sample):
    sample.move("this is not Swift")
    status, output = sample.run("check-moves")
    assert status == 2, output
    assert "today's modules do not build" in output
