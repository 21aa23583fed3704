import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the license of a pinned package from the copy that its package manager has downloaded.
enum CheckoutLicense {
  private static let fileNames: [String] = ["license", "licence", "copying", "unlicense"]

  /// Nil if there is no copy, or if any of its license files is not recognized.
  static func license(in folder: String, of index: FileIndex) throws -> LicenseExpression? {
    guard index.kind(at: folder) == .folder else { return nil }
    let names = try index.entries(of: folder).map(\.name).filter { name in
      fileNames.contains(where: name.asciiLowercased.hasPrefix)
    }
    let files = names.map { Path.join(folder, $0) }.filter { index.kind(at: $0) == .file }
    let licenses = try files.map { path in
      let bytes = try index.bytes(of: path)
      return LicenseText.recognize(String(decoding: TextFile.Encoding(of: bytes).utf8(from: bytes), as: UTF8.self))
    }
    guard !licenses.isEmpty, !licenses.contains(nil) else { return nil }
    return .combining(licenses.compactMap { $0 })
  }

  /// The folders that hold the downloaded packages of a lock file, nearest first.
  static func stores(of lockFile: String, in index: FileIndex) -> [String] {
    let stores =
      switch Path.name(of: lockFile) {
      case "Podfile.lock": ["Pods"]
      case "Cartfile.resolved": ["Carthage/Checkouts"]
      default: [".build/checkouts", "SourcePackages/checkouts", "DerivedData/SourcePackages/checkouts"]
      }
    // Xcode keeps its lock file deep inside the project, and the packages in a folder beside the project.
    let folders = Path.ancestors(of: Path.parent(of: lockFile))
    return folders.flatMap { folder in stores.compactMap { index.existing(Path.join(folder, $0)) } }
  }

  static func checkout(of pin: Pin, among stores: [String], in index: FileIndex) -> String? {
    let existing = stores.lazy.compactMap { index.existing(Path.join($0, pin.identity)) }
    return existing.first { index.kind(at: $0) == .folder }
  }
}
