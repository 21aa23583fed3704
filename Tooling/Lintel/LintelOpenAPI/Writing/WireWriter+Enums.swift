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
}
