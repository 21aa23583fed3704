import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Tells whether something that the repository declares can provide an outside module.
///
/// A package's modules are known only once it is downloaded, so this goes by names: `firebase-ios-sdk` provides
/// `FirebaseCore`, and `swift-log` provides `Logging`.
package struct OutsideModules: Sendable {
  /// The words at either end of a package's name that its modules leave out.
  private static let fillers: [String] = ["swiftpkg", "swift", "ios", "sdk", "apple", "spm"]

  private let patterns: [NamePattern]
  private let stems: [String]

  package init(_ manifest: Manifest, tree: SourceTree) throws {
    let index = tree.index
    var names = manifest.modules.flatMap { $0.externals + ($0.packaging?.uses.map(\.product) ?? []) }
    names += try index.lockFiles().flatMap(index.pins).map(\.name)
    let manifests = tree.packageManifests + index.paths { $0 == "Dependencies.swift" }.filter(index.isTuistFile)
    names += try manifests.flatMap { PackageOutline(try index.buildText(of: $0), file: $0).externalNames }
    names += index.paths { $0.hasSuffix(".xcframework") || $0.hasSuffix(".framework") }.map(Path.stem)
    names += try index.paths { $0.hasSuffix(".modulemap") }.flatMap { try ModuleMap.names(at: $0, in: index) }
    names += try index.paths { $0 == "Podfile" }.flatMap(index.podNames)
    stems = names.unique().map(Self.stem).filter { !$0.isEmpty }.unique()
    let allowed = manifest.kinds.flatMap { kind in (kind.mayImport ?? []) + kind.layers.flatMap { $0.mayImport ?? [] } }
    patterns = allowed + (manifest.modules.first?.restrictions.frameworks.map(\.pattern) ?? [])
  }

  package func provides(_ name: String) -> Bool {
    if PlatformModules.contains(name) || patterns.match(name) { return true }
    let stem = Self.stem(of: name)
    return stems.contains { stem.hasPrefix($0) || ($0.hasPrefix(stem) && stem.utf8.count > 2) }
  }

  private static func stem(of name: String) -> String {
    var stem = name.words.joined().asciiLowercased[...]
    while let filler = fillers.first(where: { stem.count > $0.count && (stem.hasPrefix($0) || stem.hasSuffix($0)) }) {
      stem = stem.hasPrefix(filler) ? stem.dropFirst(filler.count) : stem.dropLast(filler.count)
    }
    return String(stem)
  }
}
