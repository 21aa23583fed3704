import LintelManifest
import LintelSupport

/// Writes a server's list of products. A product is the server side of one feature.
///
/// The server declares the protocol `Product`. Beside the list, `Cards/CardsProduct.swift` declares `CardsProduct`.
struct ProductListGenerator: Generator {
  func isEnabled(in generation: Generation) -> Bool {
    generation.features?.products != nil
  }

  func files(from input: GeneratorInput) -> [GeneratedFile] {
    guard let features = input.manifest.generation.features else { return [] }
    guard let path = features.products else { return [] }
    let names = features.modules(in: input.manifest).map(features.shortName)
    let folder = Path.parent(of: path)
    let served = names.filter { name in
      input.hasFile(at: Path.join(folder, "\(name)/\(name)Product.swift"))
    }
    let products = served.map { $0 + "Product()" }
    let ids = names.map { $0.lowercased().swiftLiteral }
    let array = { SwiftSource.array($0, indent: "  ", fitting: 0) }
    let text = """
      // \(GeneratedFile.notice)

      enum Products {
        /// The features that have a side here, in the order of modules.yaml.
        static let all: [any Product] = \(array(products))

        /// The id of every feature.
        static let featureIDs: [String] = \(array(ids))
      }

      """
    return [GeneratedFile(path: path, text: text)]
  }
}
