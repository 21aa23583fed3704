import LintelManifest
import LintelSupport

extension ModuleType {
  /// The type for one of Xcode's or Tuist's kinds of product, such as `com.apple.product-type.bundle.unit-test`.
  init(product: String) {
    let words = product.words.map(\.asciiLowercased)
    if words.contains(where: ["test", "tests", "testing"].contains) {
      self = .test
    } else if words.last == "macro" {
      self = .macro
    } else {
      let isLibrary = words.contains(where: ["framework", "library", "bundle"].contains)
      self = isLibrary || words.isEmpty ? .library : .executable
    }
  }
}
