import LintelManifest
import LintelSupport

/// The parts of a contract, joined into one YAML document that needs none of them.
package struct ContractBundle {
  /// The sections that are joined, and how many levels of keys each has above its definitions.
  private static let sectionDepths: [String: Int] = [
    "paths": 1, "webhooks": 1, "components": 2,
  ]

  private let files: ContractFiles
  private let partPaths: Set<String>
  private let referenceNodes: Set<ObjectIdentifier>
  private let folder: String
  private var lines: [String] = []

  package var text: String { lines.text }

  /// - Parameters:
  ///   - parts: The sections that are not joined, such as `info` and `security`, are taken from the first part.
  ///   - path: Where the bundle will be written. References to files outside the bundle are made relative to it.
  package init(
    joining parts: [Node],
    in files: ContractFiles,
    at path: String
  ) throws {
    self.files = files
    partPaths = Set(parts.map(\.location.file))
    referenceNodes = Set(parts.flatMap(Self.references).map(ObjectIdentifier.init))
    folder = Path.parent(of: path)
    let joined = parts.dropFirst().flatMap(\.members).filter { Self.depth(of: $0) != nil }
    let sections = parts.prefix(1).flatMap(\.members) + joined
    let groups = Self.grouped(sections)
    let components = groups.filter { $0[0].key == "components" }
    let others = groups.filter { $0[0].key != "components" }
    _ = try (others + components).mapReportingAll { group in
      if let depth = Self.depth(of: group[0]) {
        try join(group, depth: depth, indent: "")
      } else {
        try write(group[0], indent: "")
      }
    }
  }

  /// A part's text, with its references to other files corrected for a move to another folder.
  package static func text(
    _ text: String,
    of part: Node,
    in files: ContractFiles,
    movedTo folder: String
  ) throws -> String {
    var lines = text.lines
    for written in references(in: part).reversed() {
      guard let reference = try ContractReference(written) else { continue }
      guard !reference.file.isEmpty else { continue }
      let target = files.path(of: reference, from: part.location.file)
      let newPath = Path.relativePath(from: folder, to: target)
      let index = written.location.line - 1
      let scalars = lines[index].unicodeScalars
      let start = String(scalars.prefix(written.location.column - 1))
      let rest = String(scalars.dropFirst(written.location.column - 1))
      let corrected = rest.replacing(reference.file, with: newPath, maxReplacements: 1)
      lines[index] = start + corrected
    }
    return lines.joined(separator: "\n")
  }

  private static func references(in node: Node) -> [Node] {
    let nested = node.members.flatMap { pair -> [Node] in
      if pair.key == "$ref", pair.value.spelling != nil { return [pair.value] }
      let mapped = pair.key == "discriminator" ? mappedReferences(of: pair.value) : []
      return mapped.isEmpty ? references(in: pair.value) : mapped
    }
    return nested + node.elements.flatMap(references)
  }

  /// The values of a discriminator's mapping, apart from those that are only a schema's name.
  private static func mappedReferences(of discriminator: Node) -> [Node] {
    let values = discriminator["mapping"]?.members.map(\.value) ?? []
    return values.filter { $0.spelling?.contains("/") == true }
  }

  private func isReference(_ pair: Node.Pair) -> Bool {
    referenceNodes.contains(ObjectIdentifier(pair.value))
  }

  private static func depth(of section: Node.Pair) -> Int? {
    let isExtension = section.key.hasPrefix("x-") && !section.value.members.isEmpty
    return isExtension ? 1 : sectionDepths[section.key]
  }

  /// The pairs of each key, in the order of the keys' first use.
  private static func grouped(_ pairs: [Node.Pair]) -> [[Node.Pair]] {
    let groups = Dictionary(grouping: pairs, by: \.key)
    return pairs.map(\.key).unique().compactMap { groups[$0] }
  }

  private mutating func join(
    _ pairs: [Node.Pair],
    depth: Int,
    indent: String
  ) throws {
    guard depth > 0 else {
      if let second = pairs.dropFirst().first {
        throw Failure(
          "'\(second.key)' is also declared at \(pairs[0].keyNode.location)",
          remedy: "Rename one of the two, or let one part refer to the other.",
          at: second.keyNode.location)
      }
      return try write(pairs[0], indent: indent)
    }
    let members = try pairs.flatMap { try $0.value.pairs("'\($0.key)'") }
    lines.append(indent + scalar(pairs[0].keyNode) + (members.isEmpty ? ": {}" : ":"))
    _ = try Self.grouped(members).mapReportingAll { group in
      try join(group, depth: depth - 1, indent: indent + "  ")
    }
  }

  private mutating func write(_ pair: Node.Pair, indent: String) throws {
    let start = indent + scalar(pair.keyNode) + ":"
    if isReference(pair) {
      lines.append("\(start) \(try reference(pair.value))")
    } else {
      try write(pair.value, after: start, indent: indent + "  ")
    }
  }

  /// A value keeps the style that its part gave it.
  private mutating func write(
    _ node: Node,
    after start: String,
    indent: String
  ) throws {
    if let text = node.spelling, Self.fitsALiteralBlock(text) {
      lines.append(start + " |")
      lines += text.lines.dropLast().map { $0.isEmpty ? "" : indent + $0 }
    } else if node.isFlow || node.members.isEmpty && node.elements.isEmpty {
      lines.append("\(start) \(try inline(node, isInBrackets: false))")
    } else {
      lines.append(start)
      for pair in node.members { try write(pair, indent: indent) }
      for item in node.elements {
        try write(item, after: indent + "-", indent: indent + "  ")
      }
    }
  }

  private func inline(_ node: Node, isInBrackets: Bool = true) throws -> String {
    switch node.value {
    case .null, .text:
      return scalar(node, isInBrackets: isInBrackets)
    case .list(let items):
      return "[" + (try items.map { try inline($0) }).joined(separator: ", ") + "]"
    case .map(let pairs):
      let written = try pairs.map { pair in
        let value = try isReference(pair) ? reference(pair.value) : inline(pair.value)
        return "\(scalar(pair.keyNode, isInBrackets: true)): \(value)"
      }
      return "{" + written.joined(separator: ", ") + "}"
    }
  }

  private func scalar(_ node: Node, isInBrackets: Bool = false) -> String {
    guard let text = node.spelling else { return "null" }
    let breaksBrackets = isInBrackets && text.contains(where: ",[]{}".contains)
    let needsQuotes = text != text.printable || breaksBrackets
    return node.isPlain && !needsQuotes ? text : JSON.quote(text)
  }

  private func reference(_ written: Node) throws -> String {
    guard let reference = try ContractReference(written) else {
      return scalar(written, isInBrackets: true)
    }
    let path = files.path(of: reference, from: written.location.file)
    let file = partPaths.contains(path) ? "" : Path.relativePath(from: folder, to: path)
    return JSON.quote(file + "#" + reference.fragment)
  }

  private static func fitsALiteralBlock(_ text: String) -> Bool {
    guard text.utf8.last == UInt8(ascii: "\n") else { return false }
    guard text.first?.isWhitespace == false else { return false }
    let lines = text.lines.dropLast()
    guard lines.text == text, lines.last?.isEmpty == false else { return false }
    return lines.allSatisfy { $0 == $0.printable }
  }
}
