import BenchKit
import LintelSupport

extension Benchmark {
  /// Measures the memory of `sync` and `check` on a large string catalog, against the size of its file.
  mutating func timeCatalog(in scratch: String) throws {
    for isCompact in [false, true] {
      let layout = isCompact ? "compact" : "as Xcode writes it"
      let root = Path.join(scratch, isCompact ? "compact-catalog" : "catalog")
      let megabytes = Double(try GeneratedCatalog(isCompact: isCompact).write(to: root)) / 1e6
      try printLine("\nA catalog of 20,000 keys in 30 languages, \(layout):")
      try card.note("the file", megabytes, unit: " MB")
      for command in ["sync", "check"] {
        let run = try Subprocess.run([lintel, command, "--root", root])
        guard run.status == 0 else {
          throw Failure(
            "\(command) failed on the catalog: \(run.errors.trimmed)",
            remedy: "Correct the generator or lintel.")
        }
        try card.note(command, run.elapsed / .milliseconds(1), unit: " ms")
        let ratio = Double(run.peakMemoryBytes) / 1e6 / megabytes
        try card.judge("\(command): peak memory / the file", ratio, unit: "×", atMost: 5)
      }
    }
  }
}

/// A repository with one module, whose catalog has plain texts, placeholders and plurals.
private struct GeneratedCatalog {
  private static let languages: [Substring] = """
    en ar bg ca cs da de el es es-419 fi fr he hi hr hu id it ja ko nb nl pl pt-BR ro ru sv tr uk zh-Hans
    """.split(separator: " ")
  private static let pluralForms: [String] = ["zero", "one", "two", "few", "many", "other"]
  private static let keyCount: Int = 20_000
  private static let keysInPart: Int = 500

  let isCompact: Bool

  /// Returns the size of the catalog.
  func write(to root: String) throws -> Int {
    let manifest = """
      version: 1
      generate: {strings: {languages: [\(Self.languages.joined(separator: ", "))]}}
      kinds: {feature: {rules: [missing-translation]}}
      modules: {Cards: {kind: feature, path: Cards}}
      """
    try createFiles(["modules.yaml": manifest, "Cards/Card.swift": "struct Card {}\n"], in: root)
    // A child's peak memory starts from this program's, so the catalog is never held here in one piece.
    let path = Path.join(root, "Cards/Localizable.xcstrings")
    var size = try append(#"{"sourceLanguage" : "en", "version" : "1.0", "strings" : {"#, to: path)
    for start in stride(from: 0, to: Self.keyCount, by: Self.keysInPart) {
      let entries = (start..<start + Self.keysInPart).map(entry)
      size += try append((start == 0 ? "" : ",") + entries.joined(separator: ","), to: path)
    }
    return try size + append("}}", to: path)
  }

  /// Returns the size of the text.
  private func append(_ text: String, to path: String) throws -> Int {
    _ = try Subprocess.run(["sh", "-c", "cat >>\"$1\"", "sh", path], input: text)
    return text.utf8.count
  }

  private func entry(_ number: Int) -> String {
    let localizations = Self.languages.map { language in
      member(String(language), translation(number, in: language), depth: 4)
    }
    return member("screen\(number % 97).text\(number)", [member("localizations", localizations, depth: 3)], depth: 2)
  }

  private func translation(_ number: Int, in language: Substring) -> [String] {
    let text = "Überweisung \(number) in \(language)"
    guard number.isMultiple(of: 50) else {
      return [unit(number.isMultiple(of: 5) ? text + " an %@" : text, depth: 5)]
    }
    let forms = Self.pluralForms.map { member($0, [unit("%lld × " + text, depth: 8)], depth: 7) }
    return [member("variations", [member("plural", forms, depth: 6)], depth: 5)]
  }

  private func unit(_ text: String, depth: Int) -> String {
    let fields = [("state", "translated"), ("value", text)].map { key, value in
      "\(lineStart(depth + 1))\"\(key)\"\(colon)\"\(value)\""
    }
    return member("stringUnit", fields, depth: depth)
  }

  private func member(_ key: String, _ members: [String], depth: Int) -> String {
    "\(lineStart(depth))\"\(key)\"\(colon){\(members.joined(separator: ","))\(lineStart(depth))}"
  }

  private var colon: String { isCompact ? ":" : " : " }

  private func lineStart(_ depth: Int) -> String {
    isCompact ? "" : "\n" + String(repeating: "  ", count: depth)
  }
}
