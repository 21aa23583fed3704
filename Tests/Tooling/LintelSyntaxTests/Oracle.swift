import Foundation
import LintelSyntax
import TestSupport

/// The toolchain's SwiftParser, as a program that prints `path, line, kind, name, traits` for each fact.
enum Oracle {
  private static let program: Result<String, any Error> = Result {
    let findCompiler = "xcrun --find swiftc 2>/dev/null || command -v swiftc"
    let compiler = try Program.run(["sh", "-c", findCompiler]).checked().lines[0]
    let realPath = URL(filePath: compiler).resolvingSymlinksInPath()
    let host = realPath.deletingLastPathComponent().path + "/../lib/swift/host"
    let output = Project.program("swift-parser-oracle")
    let linking = ["-I", host, "-L", host, "-Xlinker", "-rpath", "-Xlinker", host]
    let source = Project.root + "/Tests/Tooling/Oracle/main.swift"
    try Program.run(["swiftc", source, "-o", output] + linking).checked()
    return output
  }

  static func facts(in paths: [String]) throws -> [String] {
    let input = paths.joined(separator: "\n")
    return try Program.run([program.get()], input: input).checked().lines
  }

  /// The same lines, from lintel's own parser.
  static func ownFacts(in path: String) throws -> [String] {
    let tree = SyntaxTree(try SourceText(reading: path, in: ""))
    let facts = tree.oracleFacts.filter { tree.spelling(at: $0.offset) != "_" }
    let lines = tree.source.positions(of: facts.map(\.offset)).map(\.line)
    return rows(of: tree.imports, in: path)
      + zip(facts, lines).map { fact, line in
        let head = [path, String(line), fact.kind, tree.spelling(at: fact.offset)]
        return (head + fact.traits).joined(separator: "\t")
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
    let unmatched = balance.filter { $0.value != 0 }
    return unmatched.map { ($1 > 0 ? "missed " : "invented ") + $0 }.sorted()
  }
}
