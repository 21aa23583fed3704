/// A path pattern as git writes them: `*`, `?` and `[a-z]` within a name, and `**` for any number of folders.
///
/// Patterns and paths are compared in their composed form, so it does not matter how an accent is stored.
package struct Glob: Sendable {
  /// A path that is split into names once, so that it can be matched against many patterns.
  package struct SplitPath: Sendable {
    fileprivate var scalars: [Unicode.Scalar] = []
    /// Where each name lies in `scalars`.
    fileprivate var names: [Range<Int>] = []

    /// - Parameter lowercasing: Whether A to Z become lower case. Git ignores the case of no other letter.
    package init(_ path: String, lowercasing: Bool = false) {
      // Nearly every path is ASCII, whose bytes are its scalars.
      var text = path
      scalars = text.withUTF8 { bytes in bytes.map { Unicode.Scalar($0) } }
      if !scalars.allSatisfy(\.isASCII) { scalars = Array(path.composed.unicodeScalars) }
      if lowercasing { scalars = scalars.map(Self.lowercased) }
      names.reserveCapacity(8)
      var start = 0
      for end in 0...scalars.count where end == scalars.count || scalars[end] == "/" {
        if start < end { names.append(start..<end) }
        start = end + 1
      }
    }

    private static func lowercased(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
      guard scalar >= "A", scalar <= "Z" else { return scalar }
      return Unicode.Scalar(UInt8(ascii: scalar) | 0x20)
    }
  }

  private enum Piece: Equatable {
    case star
    case literal(Unicode.Scalar)
    case oneOf([ClosedRange<Unicode.Scalar>], isNegated: Bool)
  }

  package let pattern: String
  /// The pieces of each name, or nil for `**`.
  private let names: [[Piece]?]
  /// Each `{word}`, with the index of its name and of the first of its two pieces.
  private var placeholders: [(word: String, name: Int, piece: Int)] = []

  package init(_ pattern: String) {
    self.pattern = pattern
    names = Path.components(of: pattern).map { $0 == "**" ? nil : Self.pieces(of: $0) }
  }

  /// A pattern in which `{word}` matches one or more characters of a name, and `captures` tells which.
  package init(capturing pattern: String) {
    self.pattern = pattern
    var names: [[Piece]?] = []
    for name in Path.components(of: pattern) {
      var pieces: [Piece] = []
      for segment in Placeholders.segments(of: name) {
        if segment.isPlaceholder {
          placeholders.append((segment.text, names.count, pieces.count))
        }
        pieces += Self.pieces(of: segment.isPlaceholder ? "?*" : segment.text)
      }
      names.append(name == "**" ? nil : pieces)
    }
    self.names = names
  }

  /// Whether the text has a character that makes it a pattern.
  package static func isPattern(_ text: String) -> Bool {
    text.utf8.contains { $0 == 0x2A || $0 == 0x3F || $0 == 0x5B || $0 == 0x5C }
  }

  /// The pattern that matches `path` and nothing else.
  package static func escape(_ path: String) -> String {
    path.escaping { "*?[\\".unicodeScalars.contains($0) ? "\\\($0)" : nil }
  }

  package func matches(_ path: String) -> Bool { matches(SplitPath(path)) }

  /// Whether the pattern matches what is left of the path after its first `depth` folders.
  package func matches(_ splitPath: SplitPath, below depth: Int = 0) -> Bool {
    // Most patterns fail on the last name, which is cheaper to try than the whole path.
    if let lastPieces = names.last ?? nil, let lastName = splitPath.names.last {
      guard Self.match(lastPieces, splitPath.scalars[lastName]) else { return false }
    }
    return Self.match(names, splitPath.names.dropFirst(depth), wildcard: nil) {
      Self.match($0 ?? [], splitPath.scalars[$1])
    }
  }

  /// What each `{word}` of the pattern stands for in a path, or nil when the pattern does not match it.
  package func captures(in path: String) -> [String: String]? {
    let splitPath = SplitPath(path)
    var nameIndices = [Int](repeating: 0, count: names.count)
    let isMatch = Self.match(
      names, splitPath.names[...], wildcard: nil, reached: { nameIndices[$0] = $1 },
      accepts: { Self.match($0 ?? [], splitPath.scalars[$1]) })
    guard isMatch else { return nil }
    var values: [String: String] = [:]
    for placeholder in placeholders {
      let pieces = names[placeholder.name] ?? []
      let name = splitPath.scalars[splitPath.names[nameIndices[placeholder.name]]]
      var starts = [Int](repeating: name.endIndex, count: pieces.count + 1)
      _ = Self.match(pieces, name) { starts[$0] = $1 }
      let range = starts[placeholder.piece]..<starts[placeholder.piece + 2]
      let value = String(String.UnicodeScalarView(name[range]))
      guard values[placeholder.word, default: value] == value else { return nil }
      values[placeholder.word] = value
    }
    return values
  }

  private static func match(
    _ pieces: [Piece],
    _ name: ArraySlice<Unicode.Scalar>,
    reached: (Int, Int) -> Void = { _, _ in }
  ) -> Bool {
    match(pieces, name, wildcard: .star, reached: reached) { piece, scalar in
      switch piece {
      case .star: true
      case .literal(let expected): scalar == expected
      case .oneOf(let ranges, let isNegated):
        ranges.contains { $0.contains(scalar) } != isNegated
      }
    }
  }

  /// Only the latest wildcard is ever retried, so the time is bounded by the product of the two lengths.
  ///
  /// - Parameter reached: Is called with the index of a part and of the item where it starts. The last call is right.
  private static func match<Part: Equatable, Item>(
    _ pattern: [Part],
    _ items: ArraySlice<Item>,
    wildcard: Part,
    reached: (Int, Int) -> Void = { _, _ in },
    accepts: (Part, Item) -> Bool
  ) -> Bool {
    var part = 0
    var item = items.startIndex
    var retry: (part: Int, item: Int)?
    while item < items.endIndex {
      if part < pattern.count { reached(part, item) }
      if part < pattern.count, pattern[part] == wildcard {
        part += 1
        retry = (part, item)
      } else if part < pattern.count, accepts(pattern[part], items[item]) {
        part = part + 1
        item = item + 1
      } else if let last = retry {
        part = last.part
        item = last.item + 1
        retry = (part, item)
      } else {
        return false
      }
    }
    for rest in part..<pattern.count { reached(rest, item) }
    return pattern[part...].allSatisfy { $0 == wildcard }
  }

  private static func pieces(of name: String) -> [Piece] {
    var rest = ArraySlice(name.composed.unicodeScalars)
    var pieces: [Piece] = []
    while let scalar = rest.popFirst() {
      switch scalar {
      case "*": pieces.append(.star)
      case "?": pieces.append(.oneOf([], isNegated: true))
      case "\\": pieces.append(.literal(rest.popFirst() ?? scalar))
      case "[": pieces.append(takeSet(from: &rest) ?? .literal(scalar))
      default: pieces.append(.literal(scalar))
      }
    }
    return pieces
  }

  private static func takeSet(from rest: inout ArraySlice<Unicode.Scalar>) -> Piece? {
    let isNegated = rest.first == "!" || rest.first == "^"
    let body = rest.dropFirst(isNegated ? 1 : 0)
    guard let close = body.dropFirst().firstIndex(of: "]") else { return nil }
    var members = body[..<close]
    var ranges: [ClosedRange<Unicode.Scalar>] = []
    while let low = members.popFirst() {
      let isRange = members.count >= 2 && members.first == "-"
      let high = isRange ? members[members.startIndex + 1] : low
      members = members.dropFirst(isRange ? 2 : 0)
      if low <= high { ranges.append(low...high) }
    }
    rest = rest[(close + 1)...]
    return .oneOf(ranges, isNegated: isNegated)
  }
}
