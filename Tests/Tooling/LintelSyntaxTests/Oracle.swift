import Foundation
import LintelSyntax
import TestSupport

/// The toolchain's SwiftParser, as a program that prints `path, line, kind, name, traits` for each fact.
enum Oracle {
  private static let program: Result<String, any Error> = Result {
    let compiler = try Program.run(["sh", "-c", "xcrun --find swiftc 2>/dev/null || command -v swiftc"]).checked()
      .lines[0]
    let host = URL(filePath: compiler).resolvingSymlinksInPath().deletingLastPathComponent().path + "/../lib/swift/host"
    let output = Project.program("swift-parser-oracle")
    let linking = ["-I", host, "-L", host, "-Xlinker", "-rpath", "-Xlinker", host]
    try Program.run(["swiftc", Project.root + "/Tests/Tooling/Oracle/main.swift", "-o", output] + linking).checked()
    return output
  }

  static func facts(in paths: [String]) throws -> [String] {
    try Program.run([program.get()], input: paths.joined(separator: "\n")).checked().lines
  }

  /// The same lines, from lintel's own reader.
  static func ownFacts(in path: String) throws -> [String] {
    let facts = FileFacts(try SourceText(reading: path, in: ""))
    let declarations = facts.declarations.filter {
      $0.kind != .binding && $0.kind != .operator && !["", "_"].contains(facts.spelling(of: $0.identifier))
    }
    let positions = facts.source.positions(of: declarations.map(\.identifier.offset))
    return rows(of: facts.imports, in: path)
      + zip(declarations, positions).map { declaration, position in
        let isPart = [.parameter, .genericParameter, .enumCase].contains(declaration.kind)
        let traits = [
          (facts.container(of: declaration) != nil && !isPart, "member"),
          (declaration.traits.contains(.isStatic), "static"),
          (declaration.traits.contains(.isPrivate), "private"), (declaration.traits.contains(.isStored), "stored"),
        ]
        let head = [path, String(position.line), declaration.kind.rawValue, facts.spelling(of: declaration.identifier)]
        return (head + traits.filter(\.0).map(\.1)).joined(separator: "\t")
      }
  }

  static func rows(of imports: [Import], in path: String) -> [String] {
    imports.map { "\(path)\t\($0.position.line)\timport\t\($0.module)" }
  }

  /// What each side has and the other lacks.
  static func disagreements(_ expected: [String], _ found: [String]) -> [String] {
    var balance: [String: Int] = [:]
    for fact in expected { balance[fact, default: 0] += 1 }
    for fact in found { balance[fact, default: 0] -= 1 }
    return balance.filter { $0.value != 0 }.map { ($1 > 0 ? "missed " : "invented ") + $0 }.sorted()
  }
}
