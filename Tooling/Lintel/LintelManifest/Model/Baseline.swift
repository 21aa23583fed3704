import LintelSupport

/// The findings that a repository had when it adopted the check.
///
/// An entry names no file and no line, so it survives moved code, renamed files and another checkout path.
package struct Baseline: Sendable {
  package static let fileName: String = Manifest.baselineFileName
  private static let version: Int = 1

  package struct Key: Hashable, Sendable {
    package let rule: String
    package let module: String?
    package let target: String?
    package let symbol: String?

    package init(rule: String, module: String?, target: String?, symbol: String?) {
      self.rule = rule
      self.module = module
      self.target = target
      self.symbol = symbol
    }

    package var description: String {
      var words = [rule]
      if let module { words.append("in \(module)") }
      if let subject = target ?? symbol { words.append("for \(subject)") }
      return words.joined(separator: " ")
    }
  }

  package struct Entry: Sendable {
    package let key: Key
    package var count: Int
    package let location: Location

    package init(
      key: Key,
      count: Int,
      location: Location = Location(Baseline.fileName)
    ) {
      self.key = key
      self.count = count
      self.location = location
    }

    fileprivate var json: JSON {
      let names = [
        ("rule", key.rule),
        ("module", key.module),
        ("target", key.target),
        ("symbol", key.symbol),
      ]
      let members = names.compactMap { name, value in value.map { (name, JSON($0)) } }
      return .object(members + [("count", JSON(count))])
    }
  }

  package private(set) var entries: [Entry] = []

  package init(entries: [Entry]) {
    self.entries = entries.filter { $0.count > 0 }
  }

  /// The repository's baseline, or nil if it has none.
  package init?(in root: String) throws {
    guard Files.exists(Path.join(root, Self.fileName)) else { return nil }
    let document = try Self.document(in: root)
    try document.requireVersion(upTo: Self.version)
    var indices: [Key: Int] = [:]
    for node in try Self.format.read(document).items("entries") {
      let fields = try Self.entryFormat.read(node)
      let key = Key(
        rule: try fields.requiredText("rule"),
        module: try fields.text("module"),
        target: try fields.text("target"),
        symbol: try fields.text("symbol"))
      let count = min(try fields.required("count").number("'count'"), Int(Int32.max))
      // Keeping both sides of a merge conflict leaves an entry twice. The smaller count is the later one.
      if let index = indices[key] {
        entries[index].count = min(entries[index].count, count)
      } else {
        indices[key] = entries.count
        entries.append(Entry(key: key, count: count, location: node.location))
      }
    }
  }

  /// The baseline that is about to be recorded anew. A damaged one is nil, but one from a later release is an error.
  package static func readBeforeReplacing(in root: String) throws -> Baseline? {
    try (try? document(in: root))?.requireVersion(upTo: version)
    return try? Baseline(in: root)
  }

  private static func document(in root: String) throws -> Node {
    let limit = Limits.generatedBytes
    let text = try TextFile(reading: fileName, in: root, limit: limit).text
    return try Node.parseJSON(text, file: fileName, allowingTrailingCommas: true)
  }

  /// The baseline without the entries about these modules, or nil if it has none.
  package func removing(modules: Set<String>) -> Baseline? {
    let kept = entries.filter { entry in
      let named = [entry.key.module, entry.key.target].compactMap { $0 }
      return modules.isDisjoint(with: named)
    }
    return kept.count == entries.count ? nil : Baseline(entries: kept)
  }

  /// How many findings it allows.
  package var total: Int { entries.reduce(0) { $0 + $1.count } }

  /// Sorted, one entry a line. The blank lines let git merge changes to neighbouring entries.
  package var text: String {
    let lines = entries.map { "    " + $0.json.inline }.sorted()
    let body = lines.joined(separator: ",\n\n")
    let list = lines.isEmpty ? "[]" : "[\n\(body)\n  ]"
    return "{\n  \"version\": \(Self.version),\n  \"entries\": \(list)\n}\n"
  }

  /// Plans to write it, unless it would be too large to read back.
  package func write(to changes: inout ChangeSet) throws {
    let bytes = Array(text.utf8)
    guard bytes.count <= Limits.generatedBytes else {
      throw Failure(
        "\(Self.fileName) would have \(bytes.count) bytes, over the limit of \(Limits.generatedBytes >> 20) MiB",
        remedy: "Turn off the rule with the most findings, or list generated code under 'exclude'.")
    }
    try changes.write(Self.fileName, bytes: bytes)
  }

  private static let format: Record = Record(
    fileName,
    [
      Record.Key("version", .number, required: true, "The version of this format."),
      Record.Key(
        "entries",
        .list(.record(entryFormat)),
        required: true,
        "What is allowed."),
    ])

  private static let entryFormat: Record = Record(
    "a baseline entry",
    [
      Record.Key("rule", .text, required: true, "The rule."),
      Record.Key("module", .text, "The module that the findings are in."),
      Record.Key("target", .text, "The other end of the edge."),
      Record.Key("symbol", .text, "The name in the code."),
      Record.Key(
        "count",
        .number,
        required: true,
        "How many such findings are allowed."),
    ])
}
