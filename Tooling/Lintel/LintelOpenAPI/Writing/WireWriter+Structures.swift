import LintelSupport

extension WireWriter {
  private struct Member {
    let name: String
    let type: String
    var defaultValue: String?
  }

  mutating func writeStructure(
    _ index: Int,
    properties: [WireProperty],
    additional: WireType?
  ) {
    var scope = SwiftNameScope()
    let names = scope.claimMembers(properties.map(\.key))
    var members: [Member] = []
    openType("struct", index, conformingTo: Self.valueProtocols, and: options.protocols)
    for (name, property) in zip(names, properties) {
      let type = spelling(of: property.type, in: index)
      let wrapper = property.isIndirect ? "@\(support(.indirect)) " : ""
      output.comment(property.summary)
      output.line("\(wrapper)\(access)var \(name): \(type)")
      let defaultValue = property.type.isOptional ? "nil" : nil
      members.append(Member(name: name, type: type, defaultValue: defaultValue))
    }
    var additionalName: String?
    if let additional {
      let name = scope.claim("additionalProperties")
      let type = spelling(of: .dictionary(additional), in: index)
      output.comment("The values under all other keys.")
      output.line("\(access)var \(name): \(type)")
      members.append(Member(name: name, type: type, defaultValue: "[:]"))
      additionalName = name
    }
    // Synthesized coding would drop unlisted keys, leave out a required null, and encode the `Indirect` wrapper itself.
    let hasIndirect = properties.contains(where: \.isIndirect)
    let hasRequiredNull = properties.contains { $0.isRequired && $0.type.isOptional }
    let needsOwnCoding = additional != nil || hasIndirect || hasRequiredNull
    let namesMatchKeys = zip(names, properties).allSatisfy(Self.isSpelledAsKey)
    if needsOwnCoding || !namesMatchKeys {
      writeCodingKeys(names, of: properties)
    }
    if needsOwnCoding || options.isPublic { writeInitializer(members) }
    if needsOwnCoding {
      writeDecoding(names, of: properties, additional: additionalName)
      writeEncoding(names, of: properties, additional: additionalName)
    }
    output.close()
  }

  mutating func writeWrapper(_ index: Int, of wrapped: WireType) {
    let type = spelling(of: wrapped, in: index)
    usedSupport.insert(.inferredDecoding)
    openType("struct", index, conformingTo: Self.valueProtocols)
    output.line("\(access)var value: \(type)")
    writeInitializer([Member(name: "value", type: type)])
    openDecodingInitializer()
    output.line("self.value = try decoder.value()")
    output.close()
    openEncodingMethod()
    output.line("var container = encoder.singleValueContainer()")
    output.line("try container.encode(value)")
    output.close()
    output.close()
  }

  private static func isSpelledAsKey(
    _ name: String, _ property: WireProperty
  ) -> Bool {
    name.utf8.filter { $0 != UInt8(ascii: "`") }.elementsEqual(property.key.utf8)
  }

  private mutating func writeCodingKeys(
    _ names: [String], of properties: [WireProperty]
  ) {
    output.separate()
    output.open("private enum CodingKeys: \(standard("String")), \(standard("CodingKey")) {")
    for (name, property) in zip(names, properties) {
      let rawValue = " = \(property.key.swiftLiteral)"
      output.line("case \(name)" + (Self.isSpelledAsKey(name, property) ? "" : rawValue))
    }
    output.close()
  }

  private mutating func writeInitializer(_ members: [Member]) {
    let parameters = members.map { member in
      let defaultValue = member.defaultValue.map { " = " + $0 } ?? ""
      return "\(member.name): \(member.type)\(defaultValue)"
    }
    output.separate()
    output.list("\(access)init(", parameters, ") {", opensBlock: true)
    for member in members { output.line("self.\(member.name) = \(member.name)") }
    output.close()
  }

  private mutating func writeDecoding(
    _ names: [String],
    of properties: [WireProperty],
    additional: String?
  ) {
    usedSupport.insert(.inferredDecoding)
    openDecodingInitializer()
    output.line("let container = try decoder.container(keyedBy: CodingKeys.self)")
    for (name, property) in zip(names, properties) {
      let method = property.type.isOptional ? "valueIfPresent" : "value"
      output.line("self.\(name) = try container.\(method)(forKey: .\(name))")
    }
    if let additional {
      _ = support(.additionalProperties)
      output.line("self.\(additional) = try decoder.values(besides: CodingKeys.self)")
    }
    output.close()
  }

  private mutating func writeEncoding(
    _ names: [String],
    of properties: [WireProperty],
    additional: String?
  ) {
    openEncodingMethod()
    output.line("var container = encoder.container(keyedBy: CodingKeys.self)")
    for (name, property) in zip(names, properties) {
      let method = property.isRequired ? "encode" : "encodeIfPresent"
      output.line("try container.\(method)(self.\(name), forKey: .\(name))")
    }
    if let additional {
      output.line("try encoder.encode(self.\(additional), besides: CodingKeys.self)")
    }
    output.close()
  }
}
