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
      let wrapper = property.isIndirect ? "@\(support(.indirect)) " : numberAttribute(for: property.type)
      output.comment(property.summary)
      output.line("\(wrapper)\(access)var \(name): \(type)")
      let defaultValue = property.type.isOptional ? "nil" : nil
      members.append(Member(name: name, type: type, defaultValue: defaultValue))
    }
    var additionalMember: (name: String, type: WireType)?
    if let additional {
      let name = scope.claim("additionalProperties")
      let type = spelling(of: .dictionary(additional), in: index)
      output.comment("The values under all other keys.")
      let wrapper = numberAttribute(for: additional)
      output.line("\(wrapper)\(access)var \(name): \(type)")
      members.append(Member(name: name, type: type, defaultValue: "[:]"))
      additionalMember = (name, additional)
    }
    // Synthesized coding would drop unlisted keys, leave out a required null, and mishandle a property wrapper.
    let hasWrapper = properties.contains { $0.isIndirect || declarations.holdsOnlyDecimals($0.type) }
    let hasRequiredNull = properties.contains { $0.isRequired && $0.type.isOptional }
    let needsOwnCoding = additional != nil || hasWrapper || hasRequiredNull
    let namesMatchKeys = zip(names, properties).allSatisfy(Self.isSpelledAsKey)
    if needsOwnCoding || !namesMatchKeys {
      writeCodingKeys(names, of: properties)
    }
    if needsOwnCoding || options.isPublic { writeInitializer(members) }
    if needsOwnCoding {
      writeDecoding(names, of: properties, additional: additionalMember)
      writeEncoding(names, of: properties, additional: additionalMember)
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

  private mutating func numberAttribute(for type: WireType) -> String {
    declarations.holdsOnlyDecimals(type) ? "@\(support(.clampedDecimal)) " : ""
  }

  /// The name of a property's wrapper.
  private static func storageName(of name: String) -> String {
    "_" + name.filter { $0 != "`" }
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
    additional: (name: String, type: WireType)?
  ) {
    usedSupport.insert(.inferredDecoding)
    openDecodingInitializer()
    output.line("let container = try decoder.container(keyedBy: CodingKeys.self)")
    for (name, property) in zip(names, properties) {
      let method = property.type.isOptional ? "valueIfPresent" : "value"
      let value = "try container.\(method)(forKey: .\(name))"
      if declarations.holdsOnlyDecimals(property.type) {
        let fallback = property.type.isOptional ? " ?? .init(wrappedValue: nil)" : ""
        output.line("self.\(Self.storageName(of: name)) = \(value)\(fallback)")
      } else {
        output.line("self.\(name) = \(value)")
      }
    }
    if let (name, type) = additional {
      _ = support(.additionalProperties)
      let values = "decoder.values(besides: CodingKeys.self)"
      if declarations.holdsOnlyDecimals(type) {
        output.line("self.\(Self.storageName(of: name)) = try .init(clamping: .object(\(values)))")
      } else {
        output.line("self.\(name) = try \(values)")
      }
    }
    output.close()
  }

  private mutating func writeEncoding(
    _ names: [String],
    of properties: [WireProperty],
    additional: (name: String, type: WireType)?
  ) {
    openEncodingMethod()
    output.line("var container = encoder.container(keyedBy: CodingKeys.self)")
    for (name, property) in zip(names, properties) {
      if declarations.holdsOnlyDecimals(property.type) {
        let statement = "try container.encode(self.\(Self.storageName(of: name)), forKey: .\(name))"
        output.line(property.isRequired ? statement : "if self.\(name) != nil { \(statement) }")
      } else {
        let method = property.isRequired ? "encode" : "encodeIfPresent"
        output.line("try container.\(method)(self.\(name), forKey: .\(name))")
      }
    }
    if let (name, type) = additional {
      if declarations.holdsOnlyDecimals(type) {
        output.open("if case .object(let values) = self.\(Self.storageName(of: name)).original {")
        output.line("return try encoder.encode(values, besides: CodingKeys.self)")
        output.close()
      }
      output.line("try encoder.encode(self.\(name), besides: CodingKeys.self)")
    }
    output.close()
  }
}
