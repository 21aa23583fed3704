import LintelSupport

/// The text of a Package.swift as calls and lists. After an edit, each call and item has to be looked up again.
struct PackageSource {
  /// An element of an array, or an argument of a call. Its numbers are indices of tokens.
  struct Item {
    let label: String?
    let first: Int
    /// What follows the label.
    let value: Range<Int>
    let comma: Int?
  }

  struct Call {
    let function: String
    /// The index of its opening parenthesis.
    let open: Int
    let arguments: [Item]

    subscript(label: String) -> Item? { arguments.first { $0.label == label } }
  }

  let file: String
  private(set) var source: SourceBytes
  private(set) var tokens: [PackageToken]

  init(_ text: String, file: String) {
    self.file = file
    source = SourceBytes(text)
    tokens = PackageToken.all(in: text)
  }

  mutating func apply(_ splices: [SourceBytes.Splice]) {
    source.apply(splices)
    tokens = PackageToken.all(in: source.text)
  }

  /// What stands between the bracket at this index and its partner.
  func items(in open: Int) -> [Item] {
    let close = max(tokens[open].partner, open + 1)
    let commas = (open + 1..<close).filter {
      tokens[$0].parent == open && tokens[$0].isSymbol(",")
    }
    return zip([open] + commas, commas + [close]).compactMap { before, end in
      let first = before + 1
      guard first < end else { return nil }
      let hasLabel =
        end - first > 2 && tokens[first].kind == .word && tokens[first + 1].isSymbol(":")
      return Item(
        label: hasLabel ? tokens[first].text : nil,
        first: first,
        value: (hasLabel ? first + 2 : first)..<end,
        comma: end == close ? nil : end
      )
    }
  }

  func calls(to functions: Set<String>) -> [Call] {
    let named = tokens.indices.dropFirst().filter { functions.contains(tokens[$0 - 1].text) }
    return named.compactMap(call(at:))
  }

  /// The call that an item consists of, such as `.product(name: "A", package: "B")`.
  func call(in item: Item) -> Call? {
    let open = tokens[item.value.upperBound - 1].partner
    guard item.value.contains(open) else { return nil }
    let callee = tokens[item.value.lowerBound..<open]
    return callee.allSatisfy { $0.kind == .word || $0.isSymbol(".") } ? call(at: open) : nil
  }

  /// The text of an item that is one plain string.
  func string(in item: Item?) -> String? {
    guard let value = item?.value, value.count == 1 else { return nil }
    let token = tokens[value.lowerBound]
    return token.kind == .string ? token.text : nil
  }

  /// The opening bracket of an item that is one array literal.
  func array(in item: Item?) -> Int? {
    guard let value = item?.value else { return nil }
    let open = tokens[value.lowerBound]
    let isArray =
      open.kind == .open && open.text == "[" && open.partner == value.upperBound - 1
    return isArray ? value.lowerBound : nil
  }

  /// The elements of an item that is one array literal.
  func elements(of item: Item?) -> [Item] { array(in: item).map(items(in:)) ?? [] }

  /// The array that has this call as an element, and that element.
  func element(thatIs call: Call) -> (array: Int, item: Item)? {
    guard let parent = tokens[call.open].parent, tokens[parent].text == "[" else {
      return nil
    }
    let item = items(in: parent).first { self.call(in: $0)?.open == call.open }
    return item.map { (parent, $0) }
  }

  /// A string's text, or the `name` of a call.
  func name(of item: Item) -> String? {
    string(in: item) ?? string(in: call(in: item)?["name"])
  }

  /// The offsets of an item, with its label.
  func range(of item: Item) -> Range<Int> {
    tokens[item.first].range.lowerBound..<tokens[item.value.upperBound - 1].range.upperBound
  }

  func text(of item: Item) -> String { source[range(of: item)] }

  /// The opening brackets around a token, innermost first.
  func brackets(around index: Int) -> [Int] {
    Array(sequence(first: index) { tokens[$0].parent }.dropFirst())
  }

  func location(of call: Call) -> Location {
    let before = source.bytes[..<tokens[call.open].range.lowerBound]
    return Location(file, line: before.count { $0 == .newline } + 1)
  }

  private func call(at open: Int) -> Call? {
    guard open > 0, tokens[open].kind == .open, tokens[open].text == "(" else { return nil }
    guard tokens[open - 1].kind == .word else { return nil }
    return Call(function: tokens[open - 1].text, open: open, arguments: items(in: open))
  }
}
