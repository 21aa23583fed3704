import LintelFiles
import LintelSupport
import LintelSyntax

/// A file, or a folder that counts as one, that code reads from its bundle at run time.
package struct BundledResource: Equatable, Sendable {
  package enum Kind: Sendable {
    case assetCatalog, interface, strings, model, other
  }

  /// The path from the repository's root.
  package let path: String
  package let kind: Kind

  /// What code calls it: the file's name without its extension.
  package var name: String { Path.stem(of: path) }

  private static let kinds: [String: Kind] = [
    "xcassets": .assetCatalog, "storyboard": .interface, "xib": .interface, "nib": .interface,
    "strings": .strings, "stringsdict": .strings, "xcstrings": .strings,
    "xcdatamodeld": .model, "xcdatamodel": .model, "xcmappingmodel": .model,
    "bundle": .other, "scnassets": .other, "atlas": .other, "mlpackage": .other, "mlmodelc": .other,
    "rkassets": .other, "icon": .other,
  ]

  /// The extensions of what a build reads or passes over, and does not copy.
  private static let unbundled: Set<String> = [
    "swift", "modulemap", "xcconfig", "entitlements", "md", "docc", "xcodeproj", "xcworkspace", "xctestplan",
    "xcframework", "framework", "podspec", "bazel", "bzl",
  ]
  private static let unbundledNames: Set<String> = ["BUILD", "CODEOWNERS", "Info.plist", "Package.resolved"]

  /// The resources at any depth of a folder, sorted by path.
  package static func all(under folder: String, in index: FileIndex) throws -> [BundledResource] {
    try index.entries(of: folder).flatMap { entry -> [BundledResource] in
      guard mayBeBundled(entry.name) else { return [] }
      let path = Path.join(folder, entry.name)
      let kind = kinds[Path.fileExtension(of: entry.name)]
      if kind == nil, entry.kind == .folder { return try all(under: path, in: index) }
      return [BundledResource(path: path, kind: kind ?? .other)]
    }
  }

  private static func mayBeBundled(_ name: String) -> Bool {
    if FileIndex.isHidden(name) || Files.isLitter(name) { return false }
    if unbundledNames.contains(name) { return false }
    return !unbundled.contains(Path.fileExtension(of: name)) && ForeignFormat(fileName: name) != .cFamily
  }
}
