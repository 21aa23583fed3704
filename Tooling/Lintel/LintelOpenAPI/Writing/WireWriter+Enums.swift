import LintelSupport

extension WireWriter {
  /// A struct, so that a value which the contract does not list yet is kept as it came.
  mutating func writeOpenEnum(_ index: Int, rawType: WireType, values: [String]) {
    var scope = SwiftNameScope()
    let names = scope.claimMembers(values)
    let type = spelling(of: rawType, in: index)
    let protocols = ["RawRepresentable", "CaseIterable", "Codable", "Hashable", "Sendable"]
    openType("struct", index, conformingTo: protocols)
    for (name, value) in zip(names, values) {
      let literal = rawType == .string ? value.swiftLiteral : value
      output.line("\(access)static let \(name): Self = Self(rawValue: \(literal))")
    }
    output.list("\(access)static let allCases: [Self] = [", names.map { "." + $0 }, "]")
    output.separate()
    output.line("\(access)let rawValue: \(type)")
    if options.isPublic {
      output.separate()
      output.line("public init(rawValue: \(type)) { self.rawValue = rawValue }")
    }
    output.close()
  }

  mutating func writeUnion(
    _ index: Int,
    cases: [WireCase],
    discriminator: String?
  ) {
    var scope = SwiftNameScope(reserving: ["unknown", "encode"])
    let names = scope.claimMembers(cases.map(\.name))
    openType("indirect enum", index, conformingTo: Self.valueProtocols)
    for (name, alternative) in zip(names, cases) {
      output.line("case \(name)(\(spelling(of: alternative.type, in: index)))")
    }
    output.comment("A value that is none of the alternatives that the contract lists.")
    output.line("case unknown(\(support(.jsonValue)))")

    openDecodingInitializer()
    let tagArgument = discriminator.map { ", discriminator: \($0.swiftLiteral)" } ?? ""
    output.line("var union = \(support(.unionDecoder))<Self>(decoder: decoder\(tagArgument))")
    for (name, alternative) in zip(names, cases) {
      let tags = alternative.tags.map(\.swiftLiteral).joined(separator: ", ")
      let start = "union.add(Self.\(name)" + (tags.isEmpty ? "" : ", tags: [\(tags)]")
      if alternative.keys.isEmpty {
        output.line(start + ")")
      } else {
        output.list(start + ", keys: [", alternative.keys.map(\.swiftLiteral), "])")
      }
    }
    output.line("self = try union.decode() ?? .unknown(decoder.value())")
    output.close()

    openEncodingMethod()
    output.line("var container = encoder.singleValueContainer()")
    output.line("switch self {")
    for name in names + ["unknown"] {
      output.line("case .\(name)(let value): try container.encode(value)")
    }
    output.line("}")
    output.close()
    output.close()
  }
}
