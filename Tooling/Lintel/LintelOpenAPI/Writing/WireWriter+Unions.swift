import LintelSupport

extension WireWriter {
  mutating func writeUnion(_ index: Int, _ union: WireUnion) {
    let names = caseNames(of: index)
    openType("indirect enum", index, conformingTo: Self.valueProtocols)
    for (name, alternative) in zip(names, union.cases) {
      output.line("case \(name)(\(spelling(of: alternative.type, in: index)))")
    }
    output.comment("A value that is none of the alternatives that the contract lists.")
    output.line("case unknown(\(support(.jsonValue)))")
    if innerUnions.contains(index) {
      output.separate()
      output.line("fileprivate var isUnknown: \(standard("Bool")) { if case .unknown = self { true } else { false } }")
    }
    writeDecoding(of: union, names: names)
    writeEncoding(of: union, names: names)
    output.close()
  }

  /// The cases that a mapping's further values add are named last, so that they change no other name.
  private func caseNames(of index: Int) -> [String] {
    guard let union = declarations.union(of: .declared(index))?.union else { return [] }
    var scope = SwiftNameScope(reserving: ["unknown", "isUnknown", "encode"])
    let names = union.cases.map(\.name)
    let listed = scope.claimMembers(Array(names[..<union.alternativeCount]))
    return listed + scope.claimMembers(Array(names[union.alternativeCount...]))
  }

  /// Such as `.card(.debit(value))`.
  private func expression(for nested: WireNestedCase, holding value: String) -> String {
    nested.path.reversed().reduce(value) { inner, step in
      ".\(caseNames(of: step.union)[step.case])(\(inner))"
    }
  }

  private mutating func writeDecoding(of union: WireUnion, names: [String]) {
    openDecodingInitializer()
    let tagArgument = union.discriminator.map { ", discriminator: \($0.swiftLiteral)" } ?? ""
    output.line("var union = \(support(.unionDecoder))<Self>(decoder: decoder\(tagArgument))")
    for (name, alternative) in zip(names, union.cases) {
      writeAddition(of: alternative, wrapping: "Self.\(name)")
    }
    for nested in union.nestedCases {
      writeAddition(of: nested.alternative, wrapping: "{ Self\(expression(for: nested, holding: "$0")) }")
    }
    output.line("self = try union.decode() ?? .unknown(decoder.value())")
    output.close()
  }

  private mutating func writeAddition(of alternative: WireCase, wrapping function: String) {
    var start = "union.add(" + function
    if declarations.union(of: alternative.type) != nil { start += ", isUnknown: \\.isUnknown" }
    if !alternative.tags.isEmpty {
      start += ", tags: [\(alternative.tags.map(\.swiftLiteral).joined(separator: ", "))]"
    }
    if alternative.keys.isEmpty {
      output.line(start + ")")
    } else {
      output.list(start + ", keys: [", alternative.keys.map(\.swiftLiteral), "])")
    }
  }

  private mutating func writeEncoding(of union: WireUnion, names: [String]) {
    openEncodingMethod()
    output.line("switch self {")
    for nested in union.nestedCases where nested.alternative.writtenTag != nil {
      let statement = encoding(of: nested.alternative, in: union)
      output.line("case \(expression(for: nested, holding: "let value")): \(statement)")
    }
    for (name, alternative) in zip(names, union.cases) {
      let statement = encoding(of: alternative, in: union)
      output.line("case .\(name)(let value): \(statement)")
    }
    output.line("case .unknown(let value): try value.encode(to: encoder)")
    output.line("}")
    output.close()
  }

  /// An object encodes itself straight into the encoder, so that an outer union can add its discriminator.
  private mutating func encoding(of alternative: WireCase, in union: WireUnion) -> String {
    if let key = union.discriminator, let tag = alternative.writtenTag {
      let literal = tag.isText ? tag.spelling.swiftLiteral : tag.spelling
      return "try value.encode(to: \(support(.taggingEncoder))(encoder, key: \(key.swiftLiteral), tag: \(literal)))"
    }
    switch (declarations.resolved(alternative.type), declarations.body(of: alternative.type)) {
    case (.dictionary, _), (_, .structure), (_, .union):
      return "try value.encode(to: encoder)"
    default:
      usedSupport.insert(.singleValueEncoding)
      return "try encoder.encodeSingleValue(value)"
    }
  }
}
