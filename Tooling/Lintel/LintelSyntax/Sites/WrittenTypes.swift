/// The types of a file's properties, parameters and locals, where the source spells them out.
struct WrittenTypes: Sendable {
  private struct Written: Equatable {
    let name: Name
    var isOptional: Bool = false
  }

  /// Swift binds these names without a declaration.
  private static let implicitBindings: [Name] = ["error", "newValue", "oldValue"]
  private static let metatypes: NameSet = ["Type", "Protocol"]

  /// The file's generic parameters, aliases and associated types, each of which may stand for any type.
  private(set) var placeholders: Set<Name> = []
  private var byOffset: [Int: Written] = [:]
  private var variadicOffsets: Set<Int> = []
  private var byName: [Name: Name] = [:]
  /// The names that have no known type in some declaration, or not the same type in all.
  private var unclear: Set<Name> = Set(implicitBindings)

  init(_ facts: FileFacts, reader: FactReader) {
    let placeholderKinds: [Declaration.Kind] = [
      .genericParameter, .typealias, .associatedtype,
    ]
    placeholders = Set(
      facts.declarations.filter { placeholderKinds.contains($0.kind) }.map(\.name))
    for declaration in facts.declarations where !declaration.kind.hasMembers {
      let offset = declaration.identifier.offset
      let word = reader.tokens.partitionPoint { $0.offset < offset }
      let isValue = declaration.kind.isProperty || declaration.kind == .parameter
      if declaration.kind == .parameter,
        reader.tokens[reader.typeEnd(from: word + 2) - 1].isSymbol(".")
      {
        variadicOffsets.insert(offset)
      }
      let written = isValue ? Self.type(after: word, in: reader) : nil
      guard let written, !placeholders.contains(written.name) else {
        unclear.insert(declaration.name)
        continue
      }
      byOffset[offset] = written
      let earlier = byName.updateValue(written.name, forKey: declaration.name)
      if earlier != nil, earlier != written.name { unclear.insert(declaration.name) }
    }
    for index in reader.tokens.indices where reader.tokens[index].kind == .word {
      unclear.formUnion(Self.namesBound(at: index, in: reader))
    }
  }

  /// The type of every value of this name in the file, or what that wraps if it is optional.
  func type(ofValueNamed name: Name) -> Name? {
    unclear.contains(name) ? nil : byName[name]
  }

  func isVariadic(_ parameter: Declaration) -> Bool {
    variadicOffsets.contains(parameter.identifier.offset)
  }

  /// The declaration's type, unless it is optional.
  func plainType(of declaration: Declaration) -> Name? {
    let written = byOffset[declaration.identifier.offset]
    return written?.isOptional == false ? written?.name : nil
  }

  /// The type in `name: Type` or in `name = Type(…)`.
  private static func type(after word: Int, in reader: FactReader) -> Written? {
    let tokens = reader.tokens
    guard tokens[word].kind == .declaredWord else { return nil }
    if tokens[word + 1].kind == .colon { return annotation(at: word + 2, in: reader) }
    guard tokens[word + 1].kind == .assign else { return nil }
    let first = word + 2
    let end = reader.expressionEnd(from: first)
    if tokens[first].kind == .string, reader.after(first) == end {
      return Written(name: "String")
    }
    let isCall =
      tokens[first].isCapitalizedName && tokens[first + 1].kind == .openParenthesis
    guard isCall, reader.after(first + 1) == end else { return nil }
    return Written(name: tokens[first].name, isOptional: true)
  }

  private static func annotation(at start: Int, in reader: FactReader) -> Written? {
    let tokens = reader.tokens
    let end = reader.typeEnd(from: start)
    var cursor = tokens[start].keyword == .inout ? start + 1 : start
    var name: Name
    if tokens[cursor].kind == .openBracket {
      let hasKey = tokens[reader.typeEnd(from: cursor + 1)].kind == .colon
      name = hasKey ? "Dictionary" : "Array"
      cursor = reader.after(cursor)
    } else {
      guard tokens[cursor].isCapitalizedName else { return nil }
      while tokens[cursor + 1].kind == .dot, tokens[cursor + 2].isCapitalizedName {
        cursor += 2
      }
      name = tokens[cursor].name
      cursor = reader.afterGenerics(cursor + 1)
    }
    let isOptional = tokens[cursor].isSymbol("?") || tokens[cursor].isSymbol("!")
    if isOptional { cursor += 1 }
    guard cursor == end, !metatypes.contains(name), name != "Optional" else {
      return nil
    }
    return Written(name: name, isOptional: isOptional)
  }

  /// The names that may be bound at this word, in the forms for which the facts have no declaration.
  private static func namesBound(at index: Int, in reader: FactReader) -> [Name] {
    let tokens = reader.tokens
    let (before, token, next) = (tokens[index - 1], tokens[index], tokens[index + 1])
    if token.keyword == .let || token.keyword == .var || token.keyword == .for {
      // The patterns of `case let .paid(sum)` and `for await (key, value) in`.
      var open = index + 1
      while open - index < 16, tokens[open].kind == .dot || tokens[open].kind == .word {
        if tokens[open].keyword == .in { return [] }
        open += 1
      }
      guard tokens[open].kind == .openParenthesis else { return [] }
      let end = min(tokens[open].partner, open + FactReader.lookAheadLimit)
      return tokens[open..<end].filter(\.isName).map(\.name)
    }
    // The parameters of `{ sum, count -> Int in`, of `[sum = total]` and of `set(sum)`.
    let endsParameters =
      next.keyword == .in || next.kind == .arrow || next.keyword.isEffect
    let opensList =
      before.kind == .openBrace || before.kind == .closeBracket || before.kind == .comma
    let isInList =
      opensList && next.kind == .comma && !token.flags.contains(.inParentheses)
    let opensCapture =
      before.kind == .openBracket || before.kind == .comma || before.keyword.isModifier
    let isCaptured = opensCapture && next.kind == .assign
    let isSetterParameter =
      before.kind == .openParenthesis && tokens[index - 2].kind == .declaredWord
    return endsParameters || isInList || isCaptured || isSetterParameter
      ? [token.name] : []
  }
}

extension Token {
  var isCapitalizedName: Bool { isName && byte.isUppercase }
}
