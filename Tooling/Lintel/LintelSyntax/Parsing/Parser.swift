/// Turns tokens into a `SyntaxTree` by recursive descent.
///
/// It reads each bracketed group by itself, so a mistake never spoils more than its group. A name that it cannot place
/// becomes a stray name, so that no use is lost.
struct Parser: ~Copyable {
  /// What has to be put back when the parser leaves a bracketed group.
  struct Group {
    let outerLimit: Int
    let end: Int
    let wasInCondition: Bool
  }

  /// Code that is nested deeper than this is not parsed, which bounds the stack.
  static let maximumDepth: Int = 100
  /// The most tokens that one look-ahead reads. It bounds the work on malformed input.
  static let lookAheadLimit: Int = 256

  let bytes: Bytes
  let tokens: UncheckedView<Token>
  let conditionalBlocks: [Range<Int>]
  var nodes: UncheckedList<SyntaxNode>
  var declarations: UncheckedList<DeclarationSyntax>
  var strayNames: [SyntaxTree.StrayName] = []

  /// The index of the next token.
  var cursor: Int = 1
  /// The index at which the innermost group ends.
  var limit: Int
  var depth: Int = 0
  /// The index of the innermost declaration.
  var owner: Int = -1
  /// The index of the innermost block, or -1 among members and at file scope.
  var block: Int = -1
  /// The index of the innermost closure, or -1.
  var closure: Int = -1
  /// Whether a brace starts the body of a statement, and is no trailing closure.
  var isInCondition: Bool = false
  /// Whether a plain name is being declared, as after the `let` of a pattern.
  var bindsNames: Bool = false
  /// The index of the last token of the latest string, and the offset of that string's end.
  var lastString: (token: Int, end: Int) = (0, 0)

  init(bytes: Bytes, tokens: UncheckedView<Token>, conditionalBlocks: [Range<Int>]) {
    self.bytes = bytes
    self.tokens = tokens
    self.conditionalBlocks = conditionalBlocks
    limit = tokens.count - Lexer.endTokenCount
    nodes = UncheckedList(capacity: tokens.count)
    declarations = UncheckedList(capacity: tokens.count / 12 + 4)
  }

  mutating func readFile() {
    let file = beginDeclaration(.file)
    readStatements()
    endDeclaration(file)
    declarations[file].start = 0
    // A reader may look at the node after any other.
    leaf(.expression)
  }

  // MARK: Tokens

  /// The next token, or an `end` token if the group has no more.
  @inline(__always)
  var token: Token { tokens[cursor < limit ? cursor : 0] }

  @inline(__always)
  func token(at index: Int) -> Token { tokens[index < limit ? index : 0] }

  @inline(__always)
  var nextToken: Token { token(at: cursor &+ 1) }

  /// Passes over the next token if it is of this kind.
  @discardableResult @inline(__always)
  mutating func take(_ kind: Token.Kind) -> Bool {
    guard token.kind == kind else { return false }
    cursor &+= 1
    return true
  }

  @discardableResult @inline(__always)
  mutating func take(keyword: Keyword) -> Bool {
    guard token.keyword == keyword else { return false }
    cursor &+= 1
    return true
  }

  /// The index after the token, or after its whole group if it opens one.
  @inline(__always)
  func after(_ index: Int) -> Int {
    (tokens[index].opensGroup ? tokens[index].partner : index) &+ 1
  }

  /// The offset after the last token that has been read.
  @inline(__always)
  var readEnd: Int { lastString.token == cursor &- 1 ? lastString.end : end(of: cursor &- 1) }

  /// The offset after the token at this index.
  @inline(__always)
  func end(of index: Int) -> Int {
    let last = tokens[index]
    switch last.kind {
    case .openParenthesis, .openBracket, .openBrace, .closeParenthesis, .closeBracket, .closeBrace, .string:
      return last.offset &+ 1
    default:
      let end = last.offset &+ Int(last.extent)
      return last.kind == .word && bytes[end] == "`" ? end &+ 1 : end
    }
  }

  /// Passes over a token or group that fits nowhere.
  mutating func skipStray() {
    if cursor < limit { skipStrays(upTo: min(after(cursor), limit)) }
  }

  mutating func skipStrays(upTo end: Int) {
    while cursor < end {
      let stray = tokens[cursor]
      if stray.isName {
        strayNames.append(SyntaxTree.StrayName(name: stray.name, offset: stray.offset, declaration: owner))
      }
      cursor += 1
    }
  }

  // MARK: Groups

  /// Steps into the group that the next token opens.
  @inline(__always)
  mutating func enterGroup() -> Group {
    let last = tokens[cursor].partner
    let isClosed = tokens[last].isClosingBracket && tokens[last].partner == cursor
    let group = Group(outerLimit: limit, end: last &+ 1, wasInCondition: isInCondition)
    limit = isClosed ? last : last &+ 1
    cursor &+= 1
    isInCondition = false
    depth &+= 1
    if depth > Self.maximumDepth { skipStrays(upTo: limit) }
    return group
  }

  @inline(__always)
  mutating func leave(_ group: Group) {
    if cursor < limit { skipStrays(upTo: limit) }
    depth &-= 1
    cursor = group.end
    limit = group.outerLimit
    isInCondition = group.wasInCondition
  }

  /// Passes over the rest of an item of a list, and its comma.
  @inline(__always)
  mutating func endListItem() {
    while cursor < limit, !take(.comma) { skipStray() }
  }

  // MARK: Nodes

  /// Adds a node at the next token. What is added until `close` is inside it.
  @inline(__always)
  mutating func open(_ kind: SyntaxKind, name: Name = .absent, flag: Bool = false) -> Int {
    leaf(kind, name: name, flag: flag)
    return nodes.count &- 1
  }

  @inline(__always)
  mutating func leaf(_ kind: SyntaxKind, name: Name = .absent, flag: Bool = false) {
    nodes.append(SyntaxNode(kind, name: name, start: tokens[cursor].start, flag: flag))
  }

  /// Adds a node for the next token, which is a word, and passes over it.
  @discardableResult @inline(__always)
  mutating func readName(as kind: SyntaxKind) -> Int {
    let word = tokens[cursor]
    let node = open(kind, name: word.name, flag: word.byte.isUppercase)
    cursor &+= 1
    return node
  }

  @inline(__always)
  mutating func close(_ node: Int) { nodes[node].setSize(nodes.count &- node) }

  /// Closes a node whose number is the offset of its end.
  @inline(__always)
  mutating func closeSpan(_ node: Int) {
    nodes[node].setNumber(readEnd)
    close(node)
  }

  /// Puts a new node around those from this index on. None of them may be a declaration.
  mutating func wrap(from node: Int, in kind: SyntaxKind, flag: Bool = false) {
    let start = node < nodes.count ? nodes[node].start : tokens[cursor].start
    nodes.insert(SyntaxNode(kind, name: .absent, start: start, flag: flag), at: node)
    close(node)
  }
}
