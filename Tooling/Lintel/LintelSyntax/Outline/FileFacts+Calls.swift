/// A parameter, as a call sees it.
package struct CallParameter: Sendable {
  /// `.absent` for a parameter that takes no label.
  package let label: Name
  package let isOmissible: Bool
  package let mayBeClosure: Bool

  package init(label: Name, isOmissible: Bool, mayBeClosure: Bool) {
    self.label = label
    self.isOmissible = isOmissible
    self.mayBeClosure = mayBeClosure
  }
}

extension FileFacts {
  static let noLabel: Name = "_"

  /// The offset of the name of the innermost type or extension whose members the reference can name without a dot.
  ///
  /// A type inside a function does not count. Nor does one whose header holds the reference, since an extended type
  /// and what is inherited are looked up outside.
  package func offsetOfType(around reference: Reference) -> Int? {
    var found: Int?
    var scope = reference.scope
    while scope > 0 {
      defer { scope = scopes[Int(scope)].parent }
      guard let type = owner(of: scope), type.kind.hasMembers else {
        found = nil
        continue
      }
      guard found == nil else { continue }
      let lastInherited = type.typeUses.last.map { typeUses[Int($0)].identifier }
      let headerEnd = lastInherited ?? type.identifier
      if reference.identifier.start > headerEnd.start { found = type.identifier.offset }
    }
    return found
  }

  /// The parameters of the function or initializer whose name is at this offset.
  package func parameters(ofDeclarationNamedAt offset: Int) -> [CallParameter] {
    let index = declarations.firstIndex { $0.identifier.offset == offset }
    guard let index else { return [] }
    return parameters(ofDeclarationAt: index).map { parameter in
      let label = (parameter.label ?? parameter.identifier).name
      return CallParameter(
        label: label == Self.noLabel ? .absent : label,
        isOmissible: parameter.traits.contains(.isOmissible),
        mayBeClosure: parameter.typeUses.isEmpty)
    }
  }

  /// The label of each argument of every call, by the offset of the name that is called. An argument without a label
  /// is `.absent`, and trailing closures are left out.
  package var argumentLabels: [Int: [Name]] {
    source.withBytes { bytes in
      var lexer = Lexer(reading: bytes, upTo: bytes.count)
      let reader = FactReader(bytes: bytes, tokens: lexer.takeTokens())
      var calls: [Int: [Name]] = [:]
      for index in reader.tokens.indices where reader.tokens[index].kind == .word {
        calls[reader.tokens[index].offset] = reader.argumentLabels(after: index)
      }
      return calls
    }
  }

  /// Whether it is the type that a declaration extends, holds, returns or inherits from. A brace after it is no closure.
  package func isInHeader(_ reference: Reference) -> Bool {
    let start = reference.identifier.start
    if typeUses.contains(where: { $0.identifier.start == start }) { return true }
    return declarations.contains { $0.kind == .extension && $0.identifier.start == start }
  }

  /// Whether an initializer has `self.init` or `self =` in it.
  package func delegates(_ initializer: Declaration) -> Bool {
    let body = source.text(initializer.span).filter { !$0.isWhitespace }
    return body.contains("self.init") || body.contains("self=")
  }

  /// The label that every call of an initializer or subscript has, or `.absent`.
  func requiredLabel(ofDeclarationAt index: Int) -> Name {
    let isSubscript = declarations[index].kind == .subscript
    for parameter in parameters(ofDeclarationAt: index) {
      if parameter.traits.contains(.isOmissible) { continue }
      // A closure has no type uses, and can trail the call without its label.
      if parameter.typeUses.isEmpty { continue }
      let implicitLabel = isSubscript ? nil : parameter.name
      guard let label = parameter.label?.name ?? implicitLabel else { continue }
      if label != Self.noLabel { return label }
    }
    return .absent
  }

  func parameters(ofDeclarationAt index: Int) -> [Declaration] {
    let owner = declarations[index]
    let following = declarations[(index + 1)...]
    let inSignature = following.prefix { $0.identifier.start < owner.signatureEnd }
    return inSignature.filter { $0.kind == .parameter && $0.scope == owner.body }
  }
}

extension FactReader {
  /// The labels of the call of the word at this index, or nil if it is not called.
  fileprivate func argumentLabels(after word: Int) -> [Name]? {
    let open = afterOperand(word)
    guard tokens[open].kind == .openParenthesis, !tokens[open].startsLine else { return nil }
    return argumentLabels(in: open)
  }

  /// The label of each argument between the brackets that open at this index, or `.absent`.
  func argumentLabels(in open: Int) -> [Name] {
    var labels: [Name] = []
    var cursor = open + 1
    while cursor < tokens[open].partner {
      let isLabelled = tokens[cursor].kind == .word && tokens[cursor + 1].kind == .colon
      labels.append(isLabelled ? tokens[cursor].name : .absent)
      cursor = nextComma(from: cursor, before: tokens[open].partner) + 1
    }
    return labels
  }
}
