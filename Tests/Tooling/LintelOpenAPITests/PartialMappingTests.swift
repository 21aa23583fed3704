import LintelTestKit
import TestSupport
import Testing

struct PartialMappingTests {
  @Test(arguments: [
    (card: "[card, debit]", wire: "[wire]", tags: ["card debit", "wire"]),
    // Both take the parent's list, so `cheque` tells neither apart, and `card` is never a wire.
    (card: "[card, Wire, cheque]", wire: "[card, Wire, cheque]", tags: ["card", "Wire"]),
    (card: "[card]", wire: "[card, wire, sepa]", tags: ["card", "wire sepa"]),
    (card: "[card, Wire]", wire: "[Wire, sepa]", tags: ["card", "Wire sepa"]),
  ])
  func aValueThatTheMappingLeavesOutChoosesTheAlternativeThatAllowsIt(
    card: String,
    wire: String,
    tags: [String]
  ) throws {
    let contract = """
      openapi: 3.1.0
      components:
        schemas:
          Card: {properties: {via: {type: string, enum: \(card)}}}
          Wire: {properties: {via: {type: string, enum: \(wire)}}}
          Way:
            oneOf: [{$ref: "#/components/schemas/Card"}, {$ref: "#/components/schemas/Wire"}]
            discriminator: {propertyName: via, mapping: {card: Card}}
      """
    let code = try ScratchFolder(files: ["api.yaml": contract]).lintel("openapi", "api.yaml").checked().output
    let lists = code.matches(of: /union\.add\(.*tags: \[(.*?)\]/).map { String($0.1) }
    #expect(lists.map { list in list.filter { $0 != "\"" && $0 != "," } } == tags)
  }
}
