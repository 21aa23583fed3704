import LintelManifest
import LintelSupport

extension ModuleType {
  /// The type for one of Xcode's or Tuist's kinds of product, such as `com.apple.product-type.bundle.unit-test`.
  init(product: String) {
    let prefix = "com.apple.product-type."
    let prefixLength = product.hasPrefix(prefix) ? prefix.utf8.count : 0
    let kind = String(decoding: product.utf8.dropFirst(prefixLength), as: UTF8.self)
    let words = kind.words.map(\.asciiLowercased)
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
