import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the license of a pinned package from the copy that its package manager has downloaded.
enum CheckoutLicense {
  private static let fileNames: [String] = ["license", "licence", "copying", "unlicense"]

  /// Nil if there is no copy, or if any of its license files is not recognized.
  static func of(_ pin: Pin, in index: FileIndex) throws -> LicenseExpression? {
    guard let folder = checkout(of: pin, in: index) else { return nil }
    let files = try index.entries(of: folder).map { Path.join(folder, $0.name) }.filter { path in
      fileNames.contains(where: Path.name(of: path).asciiLowercased.hasPrefix) && index.kind(at: path) == .file
    }
    let licenses = try files.map { path in
      let bytes = try index.bytes(of: path)
      return LicenseText.recognize(String(decoding: TextFile.Encoding(of: bytes).utf8(from: bytes), as: UTF8.self))
    }
    guard !licenses.isEmpty, !licenses.contains(nil) else { return nil }
    return .combining(licenses.compactMap { $0 })
  }

  private static func checkout(of pin: Pin, in index: FileIndex) -> String? {
    let stores =
      switch Path.name(of: pin.location.file) {
      case "Podfile.lock": ["Pods"]
      case "Cartfile.resolved": ["Carthage/Checkouts"]
      default: [".build/checkouts", "SourcePackages/checkouts", "DerivedData/SourcePackages/checkouts"]
      }
    // Xcode's lock file lies deep inside the project, and its packages beside it.
    let folders = Path.ancestors(of: Path.parent(of: pin.location.file))
    let candidates = folders.flatMap { folder in stores.map { Path.join(folder, Path.join($0, pin.identity)) } }
    return candidates.lazy.compactMap(index.existing).first { index.kind(at: $0) == .folder }
  }
}
