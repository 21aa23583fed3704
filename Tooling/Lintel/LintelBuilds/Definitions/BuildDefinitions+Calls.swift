import LintelSupport

extension BuildDefinitions {
  private static let swiftTargetFunctions: Set<String> = [
    "target", "executableTarget", "testTarget", "systemLibrary",
    "binaryTarget", "macro", "plugin", "Target",
  ]

  /// Divides a Package.swift, a Project.swift or a BUILD file by its tokens, and runs none of it.
  ///
  /// A call that names a target belongs to that target. The code around those calls is shared.
  mutating func addCalls(in text: String, of file: String) {
    let isSwift = file.hasSuffix(".swift")
    let tokens = Self.tokens(of: text, commentMark: isSwift ? "//" : "#")
    let closers = Self.closers(in: tokens)
    let folder = Path.parent(of: file)
    var position = 0
    while position < tokens.count {
      // The dot before a function's name is part of its call.
      let function = tokens[position] == "." ? position + 1 : position
      let call = closers[function + 1].map { tokens[function...$0] } ?? []
      let names = isSwift ? Self.targets(ofSwiftCall: call) : Self.targets(ofRule: call)
      guard !names.isEmpty else {
        add(tokens: tokens[position...position], to: nil, pathsFrom: folder)
        position += 1
        continue
      }
      for name in names {
        addPlace(of: name)
        add(tokens: call, to: name, pathsFrom: folder)
      }
      position = call.endIndex
    }
  }

  private mutating func add(
    tokens: ArraySlice<String>,
    to target: String?,
    pathsFrom folder: String
  ) {
    add(.list(tokens.map(BuildValue.text)), to: target)
    addTexts(tokens.compactMap(Self.content).map { ($0, folder) }, to: target)
  }

  /// The target that a call declares, or the targets of the product that it declares.
  private static func targets(ofSwiftCall call: ArraySlice<String>) -> [String] {
    let startsWithName = call.dropFirst(2).starts(with: ["name", ":"])
    guard let function = call.first, startsWithName else { return [] }
    if swiftTargetFunctions.contains(function) {
      return call.dropFirst(4).prefix(1).compactMap(content)
    }
    guard function == "library" || function == "executable" else { return [] }
    let list = call.drop { $0 != "targets" }.dropFirst(3).dropLast(2)
    let names = list.compactMap(content)
    return names.count == list.count ? names : []
  }

  private static func targets(ofRule call: ArraySlice<String>) -> [String] {
    guard call.first?.utf8.first?.isNameByte == true else { return [] }
    var depth = 0
    for position in call.indices {
      depth += bracketDepthChange(of: call[position])
      guard depth == 1, call[position...].starts(with: ["name", "="]) else { continue }
      return call[position...].dropFirst(2).prefix(1).compactMap(content)
    }
    return []
  }

  /// What a string token holds, or nil for any other token.
  private static func content(of token: String) -> String? {
    token.utf8.first?.isQuote == true ? String(token.dropFirst().dropLast()) : nil
  }

  /// For each opening parenthesis, the position of the one that closes it.
  /// It is empty if they do not pair up. Something was misread then, and all of the file counts as shared.
  private static func closers(in tokens: [String]) -> [Int: Int] {
    var closers: [Int: Int] = [:]
    var open: [Int] = []
    for (position, token) in tokens.enumerated() {
      if token == "(" { open.append(position) }
      guard token == ")" else { continue }
      guard let start = open.popLast() else { return [:] }
      closers[start] = position
    }
    return open.isEmpty ? closers : [:]
  }

  /// The words, symbols and strings, as they are written. Commas and lines that are only a comment are left out.
  private static func tokens(of text: String, commentMark: String) -> [String] {
    var scanner = ByteScanner(text, file: "")
    var tokens: [String] = []
    var lastLine = 0
    while !scanner.isAtEnd {
      if scanner.peek() <= 0x20 || scanner.isAt(",") {
        scanner.advance()
        continue
      }
      if scanner.isAt(text: commentMark) {
        // After code, the mark may be inside a string that was misread, so that text is kept.
        let followsCode = scanner.line == lastLine
        let comment = scanner.takeLine()
        let isToolsVersion = comment.lowercased().contains("swift-tools-version")
        if followsCode || isToolsVersion { tokens.append(comment) }
      } else if scanner.isAtQuote() {
        tokens.append(takeRawString(from: &scanner))
      } else {
        tokens.append(scanner.peek().isNameByte ? scanner.takeWord() : scanner.takeByte())
      }
      lastLine = scanner.line
    }
    return tokens
  }

  /// A string with its quotes and backslashes. One that is not closed ends with its line.
  private static func takeRawString(from scanner: inout ByteScanner) -> String {
    let single = scanner.takeByte()
    let isTriple = scanner.skip(single + single)
    let quote = isTriple ? single + single + single : single
    var content: [UInt8] = []
    while !scanner.isAtEnd, isTriple || scanner.peek() != .newline, !scanner.skip(quote) {
      if scanner.isAt("\\") { content.append(scanner.advance()) }
      content.append(scanner.advance())
    }
    return quote + String(decoding: content, as: UTF8.self) + quote
  }
}
