import LintelRules
import LintelSupport

/// Gives findings their `partialFingerprints`, by which a service knows a finding again after its line has moved.
struct SARIFFingerprints {
  private struct SourceText {
    let lines: [String]
    let hashes: LineHashes
  }

  private let sources: [String: SourceText]
  /// How many findings have had each identity so far.
  private var counts: [String: Int] = [:]

  init(for findings: [Finding], in root: String) {
    let files = findings.map(\.location.file).unique()
    let texts = files.parallelMap { Self.source(at: Path.join(root, $0)) }
    sources = Dictionary(uniqueKeysWithValues: zip(files, texts)).compactMapValues { $0 }
  }

  /// The fingerprints of the next finding. Findings must come in the order of the report.
  mutating func next(for finding: Finding) -> JSON {
    let location = finding.location
    let identity = identity(of: finding)
    let count = counts[identity, default: 0] + 1
    counts[identity] = count
    let own: JSON = ["lintelFinding/v1": JSON("\(identity):\(count)")]
    let lineHash = sources[location.file]?.hashes[line: location.line]
    guard let lineHash else { return own }
    return own.adding(["primaryLocationLineHash": JSON(lineHash)])
  }

  /// A hash of what the finding is about. Its message is left out, since that can hold counts and line numbers.
  private func identity(of finding: Finding) -> String {
    // An edge is known by its two ends. Other findings are told apart by their code.
    let subject = finding.target ?? code(at: finding.location)
    let names = [finding.module ?? "", finding.symbol ?? "", subject]
    let parts = [finding.rule, finding.location.file] + names
    return parts.joined(separator: "\0").composed.utf8.fingerprint
  }

  private func code(at location: Location) -> String {
    let lines = sources[location.file]?.lines ?? []
    guard lines.indices.contains(location.line - 1) else { return "" }
    return lines[location.line - 1].filter { !$0.isWhitespace }
  }

  /// Nil for a finding about a folder, or about a file that is missing.
  private static func source(at path: String) -> SourceText? {
    guard let bytes = try? Files.read(path, limit: Limits.generatedBytes) else { return nil }
    let text = String(decoding: bytes, as: UTF8.self)
    return SourceText(lines: text.lines, hashes: LineHashes(of: text))
  }
}
