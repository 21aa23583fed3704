import LintelManifest
import LintelSupport

/// Writes a server's list of the features' sides of it.
///
/// The server declares the protocol `Product`. Beside the list, `Cards/CardsProduct.swift` declares `CardsProduct`.
struct ProductListGenerator: Generator {
  func isEnabled(in generation: Generation) -> Bool { generation.features?.products != nil }

  func files(from input: GeneratorInput) -> [GeneratedFile] {
    guard let features = input.manifest.generation.features, let path = features.products else { return [] }
    let names = features.modules(in: input.manifest).map(features.shortName)
    let served = names.filter { input.hasFile(at: Path.join(Path.parent(of: path), "\($0)/\($0)Product.swift")) }
    let array = { (elements: [String]) in SwiftSource.array(elements, indent: "  ", fitting: 0) }
    let text = """
      // \(GeneratedFile.notice)

      enum Products {
        /// The features that have a side here, in the order of modules.yaml.
        static let all: [any Product] = \(array(served.map { $0 + "Product()" }))

        /// The id of every feature.
        static let featureIDs: [String] = \(array(names.map { SwiftSource.string($0.lowercased()) }))
      }

      """
    return [GeneratedFile(path: path, text: text)]
  }
}
