import LintelSupport

/// What the generated Package.swift says about one module.
package struct Packaging: Sendable {
  package let isProduct: Bool
  package let isEssential: Bool
  package let isUmbrella: Bool
  package let uses: [(package: String, product: String)]
  package let resources: [String]
  package let conditions: [String]
  package let pkgConfig: String?
  package let apt: [String]
  package let brew: [String]
  package let verb: String?
  package let summary: String?

  init(_ node: Node) throws {
    let fields = try Record.packaging.read(node)
    isProduct = try fields.flag("product")
    isEssential = try fields.flag("essential")
    isUmbrella = try fields.flag("umbrella")
    uses = try fields.items("uses").map { item in
      let text = try item.text("an item of 'uses'")
      let parts = Path.components(of: text)
      guard parts.count == 2 else {
        throw Failure(
          "'\(text)' does not name a product",
          remedy: "Write it like swift-log/Logging.",
          at: item.location)
      }
      return (parts[0], parts[1])
    }
    resources = try fields.texts("resources")
    conditions = try fields.texts("conditions")
    pkgConfig = try fields.text("pkg_config")
    apt = try fields.texts("apt")
    brew = try fields.texts("brew")
    verb = try fields.text("verb")
    summary = try fields.text("summary")
  }
}
