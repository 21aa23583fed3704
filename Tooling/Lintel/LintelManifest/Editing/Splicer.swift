/// Works out the smallest change to a YAML text that adds or removes one member of a collection.
struct Splicer {
  struct Splice {
    let range: Range<Int>
    let text: String
  }

  private let scalars: [Unicode.Scalar]

  init(_ text: String) { scalars = Array(text.unicodeScalars) }

  /// The text after the splices. Removals may overlap, and insertions at one place keep their order.
  func applying(_ splices: [Splice]) -> String {
    var result: [UInt8] = []
    func append(_ text: some Sequence<Unicode.Scalar>) {
      for scalar in text { UTF8.encode(scalar) { result.append($0) } }
    }
    var done = 0
    for splice in splices.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      append(scalars[done..<max(done, splice.range.lowerBound)])
      append(splice.text.unicodeScalars)
      done = max(done, splice.range.upperBound)
    }
    append(scalars[done...])
    return String(decoding: result, as: UTF8.self)
  }

  /// Adds a member after `sibling`, in the sibling's style.
  ///
  /// - Parameter lines: The member in block style, without the indentation or dash of its first line.
  func insert(
    inline: String,
    lines: [String],
    after sibling: Range<Int>,
    in collection: Node
  ) -> Splice {
    let lead = text(lineStart(sibling.lowerBound)..<sibling.lowerBound)
    let indent = String(repeating: " ", count: lead.unicodeScalars.count)
    guard collection.isFlow else {
      let first = if case .list = collection.value { lead } else { indent }
      let end = lineEnd(sibling.upperBound)
      let member = first + lines.joined(separator: "\n" + indent)
      return Splice(range: end..<end, text: "\n" + member)
    }
    let standsAlone = lead == indent
    let end = sibling.upperBound
    if standsAlone, let comma = comma(after: end) {
      let endOfLine = lineEnd(comma)
      if isBlankOrComment(comma + 1..<endOfLine) {
        return Splice(range: endOfLine..<endOfLine, text: "\n\(indent)\(inline),")
      }
    }
    let separator = standsAlone ? ",\n" + indent : ", "
    return Splice(range: end..<end, text: separator + inline)
  }

  /// Removes members, given in order. A comment after one on its line stays, unless `keepingComment` is false.
  func remove(
    _ members: [Range<Int>],
    from collection: Node,
    keepingComment: Bool
  ) -> [Splice] {
    // Adjacent members in brackets are removed as one range, so that the right commas remain.
    var runs: [Range<Int>] = []
    for member in members {
      if collection.isFlow, let run = runs.last, areAdjacent(run, member) {
        runs[runs.count - 1] = run.lowerBound..<member.upperBound
      } else {
        runs.append(member)
      }
    }
    return runs.map { remove($0, from: collection, keepingComment: keepingComment) }
  }

  private func areAdjacent(_ first: Range<Int>, _ second: Range<Int>) -> Bool {
    guard let separator = comma(after: first.upperBound) else { return false }
    return separator == comma(before: second.lowerBound)
  }

  private func remove(
    _ member: Range<Int>,
    from collection: Node,
    keepingComment: Bool
  ) -> Splice {
    var cut = member
    if !collection.isFlow {
      if case .list = collection.value {
        let dash = scalars[..<member.lowerBound].lastIndex(of: "-")
        cut = (dash ?? member.lowerBound)..<member.upperBound
      }
    } else if let comma = comma(after: member.upperBound) {
      cut = member.lowerBound..<comma + 1
    } else if let comma = comma(before: member.lowerBound) {
      return Splice(range: comma..<member.upperBound, text: "")
    }
    let before = lineStart(cut.lowerBound)..<cut.lowerBound
    let after = cut.upperBound..<lineEnd(cut.upperBound)
    let next = scalars[after].firstIndex { $0 != " " } ?? after.upperBound
    let startsLine = scalars[before].allSatisfy { $0 == " " }
    let endsLine = next == after.upperBound || (!keepingComment && scalars[next] == "#")
    if startsLine, endsLine {
      return Splice(range: max(before.lowerBound - 1, 0)..<after.upperBound, text: "")
    }
    return Splice(range: cut.lowerBound..<next, text: "")
  }

  /// Gives a key another value.
  func replaceValue(of pair: Node.Pair, with value: String) -> Splice {
    let keyEnd = pair.keyNode.span.upperBound
    let valueEnd = max(keyEnd, pair.value.span.upperBound)
    let colon = value.hasPrefix("\n") ? ":" : ": "
    return Splice(range: keyEnd..<valueEnd, text: colon + value)
  }

  private func text(_ range: Range<Int>) -> String {
    String(String.UnicodeScalarView(scalars[range]))
  }
  private func lineStart(_ offset: Int) -> Int {
    scalars[..<offset].lastIndex(of: "\n").map { $0 + 1 } ?? 0
  }

  /// A block scalar includes its last line break, so an offset at the start of a line means the line before.
  private func lineEnd(_ offset: Int) -> Int {
    scalars[max(offset - 1, 0)...].firstIndex(of: "\n") ?? scalars.count
  }

  private func isBlankOrComment(_ range: Range<Int>) -> Bool {
    (scalars[range].first { $0 != " " } ?? "#") == "#"
  }

  private func comma(after offset: Int) -> Int? {
    let next = scalars[offset...].firstIndex { $0 != " " && $0 != "\n" }
    return next.flatMap { scalars[$0] == "," ? $0 : nil }
  }

  /// The comma before a member, unless a comment stands between the two.
  private func comma(before offset: Int) -> Int? {
    let previous = scalars[..<offset].lastIndex { $0 != " " && $0 != "\n" }
    guard let index = previous, scalars[index] == "," else { return nil }
    return scalars[lineStart(index)..<index].contains("#") ? nil : index
  }
}

extension Node.Pair {
  var span: Range<Int> {
    keyNode.span.lowerBound..<max(keyNode.span.upperBound, value.span.upperBound)
  }
}
