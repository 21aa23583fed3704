import LintelFiles
import LintelSupport

/// The text of a project.pbxproj. It adds and removes objects and the members of their lists, as Xcode lays them out.
struct ProjectSource {
  /// An object's id, with the comment that Xcode writes after it.
  struct Reference {
    let id: String
    let comment: String

    var text: String { "\(id) /* \(comment.filter { $0 != "*" }) */" }
  }

  let file: String
  private(set) var source: SourceBytes
  let index: FileIndex

  init(_ text: String, file: String, in index: FileIndex) {
    self.file = file
    self.index = index
    source = SourceBytes(text)
  }

  /// Parses the text as it is now, and lends the project and its whole document to `body`.
  func read<Output>(_ body: (XcodeProject, PropertyValue) throws -> Output) throws -> Output {
    try PropertyList.read(source.bytes, file: file, syntax: .openStep) { document in
      try body(XcodeProject(document, at: Path.parent(of: file), in: index), document)
    }
  }

  /// Adds an object to its section. Its id follows from the seed, so the same edit gives the same file everywhere.
  mutating func addObject(
    _ isa: String,
    comment: String,
    seed: String,
    fields: [(key: String, value: String)]
  ) throws -> Reference {
    let reference = Reference(id: unusedID(for: isa + " " + seed), comment: comment)
    let pairs = ([("isa", isa)] + fields).map { "\($0) = \($1);" }
    let isOneLine = isa == "PBXBuildFile" || isa == "PBXFileReference"
    let body =
      isOneLine
      ? pairs.map { $0 + " " }.joined() : pairs.map { "\n\t\t\t" + $0 }.joined() + "\n\t\t"
    let object = "\t\t\(reference.text) = {\(body)};"
    source.apply([
      try read { _, document in
        insertion(of: object, id: reference.id, isa: isa, in: document)
      }
    ])
    return reference
  }

  /// Adds a member to a list of an object, and first the list if it is missing.
  mutating func append(_ member: Reference, to key: String, of id: String) throws {
    let splices = try read { _, document -> [SourceBytes.Splice] in
      guard let object = document.objects.first(where: { $0.key.text == id })?.value else {
        throw Failure.damaged("the object \(id) is missing", at: document.location)
      }
      guard let list = object.pairs.first(where: { $0.key.text == key })?.value else {
        return [insertion(ofList: key, with: member, in: object)]
      }
      return insertions(of: member, in: list)
    }
    source.apply(splices)
  }

  /// Removes the objects with these ids and each mention of them in a list, and also the other elements given.
  mutating func remove(
    _ find: (XcodeProject, PropertyValue) throws -> (
      ids: Set<String>, elements: [PropertyValue]
    )
  ) throws {
    let splices = try read { project, document -> [SourceBytes.Splice] in
      let (ids, elements) = try find(project, document)
      var ranges = elements.map { range(from: $0, through: $0) }
      for (id, object) in document.objects where !ids.isEmpty {
        if ids.contains(id.text ?? "") {
          ranges.append(range(from: id, through: object))
          continue
        }
        let mentions = object.pairs.flatMap(\.value.elements).filter {
          ids.contains($0.text ?? "")
        }
        ranges += mentions.map { range(from: $0, through: $0) }
      }
      return ranges.map(source.removal(of:))
    }
    source.apply(splices)
  }

  /// A text as a value, in quotes unless Xcode would leave them out.
  static func quoted(_ text: String) -> String {
    let isBare = !text.isEmpty && text.isASCIIAlphanumeric(or: "_./") && !text.contains("//")
    return isBare ? text : text.swiftLiteral
  }

  private func unusedID(for seed: String) -> String {
    var seed = seed
    while true {
      let halves = [seed, String(seed.reversed())].map {
        String($0.utf8.stableHash | 1 << 63, radix: 16)
      }
      let id = halves.map { $0.suffix(12).uppercased() }.joined()
      if !source.bytes.mentions(id) { return id }
      seed += "+"
    }
  }

  /// Xcode sorts the sections by name, and the objects of each by id.
  private func insertion(
    of object: String,
    id: String,
    isa: String,
    in document: PropertyValue
  ) -> SourceBytes.Splice {
    let section = document.objects.filter { $0.value.isa == isa }
    if let previous = section.last(where: { $0.key.text ?? "" < id }) {
      return source.insertion(
        of: "\n" + object,
        at: range(from: previous.key, through: previous.value).upperBound
      )
    }
    if let first = section.first {
      return insertion(ofLines: object, before: start(of: first.key))
    }
    let lines = "/* Begin \(isa) section */\n\(object)\n/* End \(isa) section */"
    let later = document.objects.lazy.map(\.value.isa).first { $0 > isa }
    let header = later.flatMap {
      source.bytes.firstRange(of: "/* Begin \($0) section */".utf8)
    }
    if let header { return source.insertion(of: lines + "\n\n", at: header.lowerBound) }
    return insertion(
      ofLines: "\n" + lines,
      before: end(of: document["objects"] ?? document) - 1
    )
  }

  private func insertion(ofLines lines: String, before offset: Int) -> SourceBytes.Splice {
    source.insertion(
      of: lines + "\n",
      at: source.startsLine(offset) ? source.lineStart(offset) : offset
    )
  }

  private func insertion(
    ofList key: String,
    with member: Reference,
    in object: PropertyValue
  ) -> SourceBytes.Splice {
    let next = object.pairs.first { !$0.key.equals("isa") && $0.key.text ?? "" > key }
    let offset = next.map { start(of: $0.key) } ?? end(of: object) - 1
    guard source.startsLine(offset) else {
      return source.insertion(of: "\(key) = (\(member.text), ); ", at: offset)
    }
    return insertion(
      ofLines: "\t\t\t\(key) = (\n\t\t\t\t\(member.text),\n\t\t\t);",
      before: offset
    )
  }

  private func insertions(
    of member: Reference,
    in list: PropertyValue
  ) -> [SourceBytes.Splice] {
    var splices: [SourceBytes.Splice] = []
    let close = end(of: list) - 1
    if let last = list.elements.last, skippingComments(from: end(of: last)) == close {
      splices.append(source.insertion(of: ",", at: end(of: last)))
    }
    guard source.startsLine(close) else {
      return splices + [source.insertion(of: member.text + ", ", at: close)]
    }
    return splices + [
      insertion(ofLines: source.indent(at: close) + "\t" + member.text + ",", before: close)
    ]
  }

  /// From the start of one value to the end of another, with the comment and the separator after it.
  private func range(from first: PropertyValue, through last: PropertyValue) -> Range<Int> {
    let end = end(of: last)
    let next = skippingComments(from: end)
    return start(of: first)..<(",;".utf8.contains(source.bytes[next]) ? next + 1 : end)
  }

  private func isQuoted(_ value: PropertyValue) -> Bool {
    value.textRange != nil && source.bytes[value.offset - 1].isQuote
  }

  private func start(of value: PropertyValue) -> Int {
    value.offset - (isQuoted(value) ? 1 : 0)
  }

  private func end(of value: PropertyValue) -> Int {
    if let text = value.textRange { return text.upperBound + (isQuoted(value) ? 1 : 0) }
    let last = value.elements.last ?? Array(value.pairs).last?.value
    let afterMembers =
      last.map { range(from: $0, through: $0).upperBound } ?? value.offset + 1
    return skippingComments(from: afterMembers) + 1
  }

  private func skippingComments(from start: Int) -> Int {
    var offset = start
    while true {
      let rest = source.bytes[offset...]
      if rest.starts(with: "//".utf8) {
        offset = source.lineEnd(offset)
      } else if rest.starts(with: "/*".utf8),
        let close = rest.dropFirst(2).firstRange(of: "*/".utf8)
      {
        offset = close.upperBound
      } else if let byte = rest.first, byte <= 0x20 {
        offset += 1
      } else {
        return offset
      }
    }
  }
}

extension PropertyValue {
  /// The ids and objects of a whole project.pbxproj.
  var objects: [Pair] { self["objects"].map { Array($0.pairs) } ?? [] }

  var isa: String { self["isa"]?.text ?? "" }
}

extension XcodeProject {
  func target(named name: String) throws -> (id: String, object: PropertyValue) {
    for id in targetIDs {
      if let target = object(id), target["name"]?.text == name {
        return (id.text ?? "", target)
      }
    }
    throw Failure.uneditable("the project has no target \(name)", at: root.location)
  }
}
