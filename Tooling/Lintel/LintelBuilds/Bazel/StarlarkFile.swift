import LintelSupport

/// The calls and the constants of a BUILD or .bzl file.
///
/// It follows literals, variables, `+`, `glob` and every branch of `select`. It runs no function, loop or condition:
/// what those give is marked as computed.
struct StarlarkFile {
  /// The constants of the file with a label, or nil if the repository does not hold it.
  typealias Load = (_ label: String) throws -> [String: StarlarkValue]?
  /// The files that match some patterns and none of some others.
  typealias Find = (_ include: [String], _ exclude: [String]) throws -> [String]

  /// How many items one file may put into lists. A list that doubles on each line would otherwise fill the memory.
  private static let maximumItems: Int = 2_000_000

  private(set) var calls: [StarlarkCall] = []
  private(set) var constants: [String: StarlarkValue] = [:]
  private var loaded: [String: (function: String, origin: String)] = [:]
  private let file: String
  private let tokens: [StarlarkToken]
  private var position: Int = 0
  private var itemCount: Int = 0
  private let load: Load
  private let find: Find

  init(
    _ text: String,
    file: String,
    load: @escaping Load,
    find: @escaping Find
  ) throws {
    tokens = try StarlarkToken.tokens(of: text, file: file)
    self.file = file
    self.load = load
    self.find = find
    while current.kind != .end { try readStatement() }
  }

  private var current: StarlarkToken { tokens[position] }
  private var currentLocation: Location { current.location(in: file) }
  private var following: StarlarkToken { tokens[min(position + 1, tokens.count - 1)] }

  // MARK: Statements

  private mutating func readStatement() throws {
    if current.kind == .lineEnd || current.isSymbol(";") {
      position += 1
      return
    }
    if current.isWord("def") { return skipDefinition() }
    if current.kind == .word, following.isSymbol("=") || following.isSymbol("+=") {
      let name = current.text
      let unknown = StarlarkValue.computed(at: currentLocation)
      let earlier = following.isSymbol("+=") ? constants[name] ?? unknown : nil
      position += 2
      let value = try readTuple()
      constants[name] = try counted(earlier?.adding(value) ?? value)
    } else {
      let targets = tokens[position...].prefix { $0.kind == .word || $0.isSymbol("[") }
      _ = try readTuple()
      // An assignment to several names, or into a dictionary, leaves them unknown.
      if current.kind == .symbol, current.text.hasSuffix("=") {
        position += 1
        _ = try readTuple()
        if let first = targets.first { constants[first.text] = .computed(at: first.location(in: file)) }
      }
    }
    let isAtStatementEnd = current.endsLine || current.isSymbol(";")
    guard isAtStatementEnd else { throw unexpected() }
  }

  /// A function's body is every indented line after its first.
  private mutating func skipDefinition() {
    repeat {
      position += 1
    } while current.kind != .end && !isAtUnindentedLine
  }

  private var isAtUnindentedLine: Bool {
    let startsLine = tokens[position - 1].kind == .lineEnd && current.kind != .lineEnd
    return startsLine && current.column == 1
  }

  // MARK: Expressions

  private mutating func readTuple() throws -> StarlarkValue {
    var value = try readExpression()
    while skip(","), !current.endsLine {
      value = try counted(.list(value.items + readExpression().items))
    }
    return value
  }

  /// Both branches of `a if condition else b` count.
  private mutating func readExpression() throws -> StarlarkValue {
    var value = try readSum()
    while current.isWord("if") {
      position += 1
      _ = try readSum()
      guard current.isWord("else") else { break }
      position += 1
      value = try counted(.list(value.items + readSum().items))
    }
    return value
  }

  private mutating func readSum() throws -> StarlarkValue {
    let start = current
    var value = try readOperand()
    while true {
      if skip("+") {
        value = try counted(value.adding(readOperand()))
      } else if current.isOperator {
        _ = try readOperand()
        value = .computed(at: start.location(in: file))
      } else {
        return value
      }
    }
  }

  private mutating func readOperand() throws -> StarlarkValue {
    skipPrefixes()
    let start = current
    var value = try readPrimary()
    while true {
      if skip("."), current.kind == .word {
        let method = current
        position += 1
        let call = current.isSymbol("(") ? try readArguments(of: method) : nil
        if let call, start.kind == .word { try apply(call, to: start.text) }
      } else if current.isSymbol("[") || current.isSymbol("(") {
        skipGroup()
      } else {
        return value
      }
      value = .computed(at: start.location(in: file))
    }
  }

  /// Skips what may stand before an operand: an operator, or the parameters of a `lambda`.
  private mutating func skipPrefixes() {
    while true {
      if current.isWord("lambda") {
        let colon = tokens[position...].firstIndex { $0.isSymbol(":") }
        position = (colon ?? position) + 1
      } else if current.isOperator || current.isSymbol("+") || current.isSymbol("~") {
        position += 1
      } else {
        return
      }
    }
  }

  private mutating func apply(
    _ method: StarlarkCall,
    to receiver: String
  ) throws {
    guard let list = constants[receiver] else { return calls.append(method) }
    if method.function == "append" || method.function == "extend" {
      let items = list.items + method.positional.flatMap(\.items)
      constants[receiver] = try counted(.list(items))
    }
  }

  private mutating func readPrimary() throws -> StarlarkValue {
    let token = current
    let opensBracket = token.isSymbol("(") || token.isSymbol("[") || token.isSymbol("{")
    if opensBracket { return try readCollection() }
    guard token.kind == .text || token.kind == .word else { throw unexpected() }
    position += 1
    if token.kind == .text {
      return .item(StarlarkValue.Item(text: token.text, location: token.location(in: file)))
    }
    if current.isSymbol("(") { return try value(of: readArguments(of: token)) }
    switch token.text {
    case "True", "1": return .flag(true)
    case "False", "None", "0": return .flag(false)
    default: return constants[token.text] ?? .computed(at: token.location(in: file))
    }
  }

  private mutating func readCollection() throws -> StarlarkValue {
    let start = position
    let opening = current
    let closer = opening.isSymbol("(") ? ")" : opening.isSymbol("[") ? "]" : "}"
    position += 1
    var items: [StarlarkValue.Item] = []
    while !skip(closer) {
      var value = try readExpression()
      if skip(":") { value = try readExpression() }
      if current.isWord("for") {
        position = start
        skipGroup()
        return .list([StarlarkValue.Item(text: nil, location: opening.location(in: file))])
      }
      if opening.isSymbol("("), items.isEmpty, skip(")") { return value }
      items += try counted(value).items
      guard skip(",") || current.isSymbol(closer) else { throw unexpected() }
    }
    return .list(items)
  }

  /// Returns the value, after counting its items against the file's limit.
  private mutating func counted(_ value: StarlarkValue) throws -> StarlarkValue {
    itemCount += value.items.count
    guard itemCount <= Self.maximumItems else {
      let problem = "its lists have more than the limit of \(Self.maximumItems) items"
      throw Failure.damaged(problem, at: currentLocation)
    }
    return value
  }

  // MARK: Calls

  private mutating func readArguments(of function: StarlarkToken) throws -> StarlarkCall {
    var positional: [StarlarkValue] = []
    var arguments: [String: StarlarkValue] = [:]
    position += 1
    while !skip(")") {
      if current.kind == .word, following.isSymbol("=") {
        let label = current.text
        position += 2
        arguments[label] = try readExpression()
      } else if current.isSymbol("*") {
        // `**options` may hold any attribute.
        arguments["**"] = .computed(at: currentLocation)
        _ = try readExpression()
      } else {
        positional.append(try counted(readExpression()))
      }
      guard skip(",") || current.isSymbol(")") else { throw unexpected() }
    }
    let source = loaded[function.text]
    return StarlarkCall(
      function: source?.function ?? function.text,
      origin: source?.origin,
      location: function.location(in: file),
      positional: positional,
      arguments: arguments)
  }

  private mutating func value(of call: StarlarkCall) throws -> StarlarkValue {
    switch call.function {
    case "select", "list", "sorted", "depset": return .list(call.positional.first?.items ?? [])
    case "glob": return try glob(call)
    case "load": try loadNames(call)
    default: calls.append(call)
    }
    return .computed(at: call.location)
  }

  private func glob(_ call: StarlarkCall) throws -> StarlarkValue {
    let include = (call.positional.first ?? call.arguments["include"])?.items ?? []
    let exclude = call.positional.dropFirst().first ?? call.arguments["exclude"]
    let excludePatterns = exclude?.items.compactMap(\.text) ?? []
    let files = try find(include.compactMap(\.text), excludePatterns)
    let found = files.map {
      StarlarkValue.Item(text: $0, location: call.location, isFile: true)
    }
    return .list(found + include.filter { $0.text == nil })
  }

  private mutating func loadNames(_ call: StarlarkCall) throws {
    guard let label = call.positional.first?.text else { return }
    let names = call.positional.dropFirst().compactMap(\.text)
    let plain = names.map { (local: $0, original: $0) }
    let renamed = call.arguments.compactMap { local, value in
      value.text.map { (local: local, original: $0) }
    }
    let values = try load(label)
    for (local, original) in plain + renamed {
      loaded[local] = (original, label)
      constants[local] = values?[original]
    }
  }

  // MARK: Tokens

  private mutating func skip(_ symbol: String) -> Bool {
    guard current.isSymbol(symbol) else { return false }
    position += 1
    return true
  }

  /// Skips from an opening bracket to the one that closes it. The lexer has checked that brackets match.
  private mutating func skipGroup() {
    var depth = 0
    repeat {
      if current.kind == .symbol { depth += bracketDepthChange(of: current.text) }
      position += 1
    } while depth > 0
  }

  private func unexpected() -> Failure {
    if current.endsLine { return .damaged("this line ends too early", at: currentLocation) }
    return .damaged("'\(current.text)' was not expected here", at: currentLocation)
  }
}
