"""`api-check` on a small package whose declarations move from the module Kit to the module Base."""

import subprocess

import pytest
from conftest import ROOT

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Sample",
  products: [.library(name: "Kit", targets: ["Kit"]), .library(name: "Base", targets: ["Base"])],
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
  public subscript(index: Int, wraps wraps: Bool = true) -> String { get { name } set {} }
  public static func + (left: Account, right: Account) -> Account { left }
  @discardableResult public mutating func deposit(_ amounts: Int..., log: inout String) -> Int { 0 }
  public func nickname() -> String? { nil }
  public func audit(_ note: @autoclosure () -> String) {}
}
public struct Box<Content> {}
public final class Branch {}
@MainActor open class Screen<Model> { open func appear() {} }
public protocol Named { var name: String { get } }
public protocol Anonymous: Named {}
extension Anonymous { public var name: String { "" } }
@available(*, deprecated, renamed: "Card") public typealias Plastic = Card
public struct Card { public func freeze() {} }
public actor Vault { public var count: Int = 0; public func open() {} }
public class Teller { public var total: Int { get async throws { 0 } } }
public final class Manager: Teller {}
extension String { public var masked: String { "" } }
public func transfer(amount: Int, urgent: Bool = false) {}
"""

STAYING = """
public enum Side { case left }
public func turn(_ side: Side) {}
public func _hook() {}
"""

# What each edit to a moved declaration breaks, as the compiler says it.
BREAKS = [
    ("case idle, ", "case idle, waiting, ", "switch must be exhaustive"),
    ("func close() }", "func close(); func reopen() }", "does not conform to protocol 'Ledger'"),
    ("Cents = Int", "Cents = Double", "'[Cents]'"),
    ("Account: Equatable, ", "Account: ", "does not conform to specified type 'Equatable'"),
    ("public var name: String\n", "public internal(set) var name: String\n", "'name' setter is inaccessible"),
    ("balance: Int? = nil", "balance: Int = 0", "Array<Int?>()"),
    ("nickname() -> String? { nil }", 'nickname() -> String { "" }', "Array<String?>()"),
    ("@discardableResult ", "", "result of call to 'deposit(_:log:)' is unused"),
    ("() -> String) {}", "() -> String) throws {}", "call can throw"),
    ("public struct Card", "@MainActor public struct Card", "main actor-isolated instance method 'freeze()'"),
    ("Manager: Teller", "Manager", "'Manager' to specified type 'Teller'"),
    ("init?(parsing text: String) { nil }", "init(parsing text: String) { name = text }", "Array<Account?>()"),
    ("wraps: Bool = true", "wraps: Bool", "missing argument for parameter 'wraps'"),
    ("Box<Content>", "Box<Content: Hashable>", "type 'Content' does not conform to protocol 'Hashable'"),
    ("final class Branch", "struct Branch", "'Branch.Type'"),
    ("open func appear", "public func appear", "overriding non-open instance method"),
    ("protocol Named", "protocol Named: Sendable", "stored property 'storedClosure' of 'Sendable'-conforming"),
    ("public var masked", "var masked", "masked"),
    ("urgent: Bool = false", "urgent: Bool", "missing argument for parameter 'urgent'"),
]


class Sample:
    def __init__(self, folder):
        self.folder = folder
        (folder / "Package.swift").write_text(MANIFEST)
        subprocess.run(["git", "init"], cwd=folder, check=True, capture_output=True)
        self.write(kit=MOVED + STAYING, base="public struct Other {}\n")
        self.commit(tag="before")
        self.move()
        self.commit(tag="moved")

    def commit(self, tag):
        author = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        for words in (
            ["add", "--all"],
            [*author, "commit", "--message", tag],
            ["update-ref", f"refs/tags/{tag}", "HEAD"],
        ):
            subprocess.run(["git", *words], cwd=self.folder, check=True, capture_output=True)

    def write(self, **modules):
        for name, source in modules.items():
            folder = self.folder / "Modules" / name.title()
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "Source.swift").write_text(source)

    def move(self, source=MOVED, kit_import="@_exported import Base", staying=STAYING):
        self.write(kit=kit_import + staying, base=source)

    def run(self, script, ref="before", modules=("Kit",)):
        command = [ROOT / "Tooling/Scripts" / script, ref, *modules]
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
    assert "uses of Kit at before still compile" in output


def test_a_move_with_no_re_export_fails(sample):
    sample.move(kit_import="import Base")
    status, output = sample.run("api-check")
    assert status == 1, output
    assert "cannot find type 'Account' in scope" in output


def test_a_facade_that_loses_a_declaration_fails_as_its_module_does(sample):
    sample.move(MOVED.replace("public func transfer", "func transfer"))
    status, output = sample.run("api-check", ref="moved", modules=("Base", "Kit"))
    assert status == 1, output
    assert "Base breaks code" in output and "Kit breaks code" in output


def test_a_break_beside_a_move_fails(sample):
    sample.move(staying="\npublic enum Side { case left, right }\npublic func turn(_ side: any Sendable) {}\n")
    status, output = sample.run("api-check")
    assert status == 1, output
    breaks = output.partition("these changes are not moves")[2]
    assert "Side.right" in breaks and "turn(_:)" in breaks and "_hook()" in breaks and "Account" not in breaks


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
