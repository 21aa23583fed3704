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
    var names = manifest.modules.flatMap { module in
      module.externals + (module.packaging?.uses.map(\.product) ?? [])
    }
    names += try index.lockFiles().flatMap(index.pins).map(\.name)
    // The index is searched once, since it may have tens of thousands of names.
    let endings = ["Dependencies.swift", "framework", ".modulemap", "Podfile"]
    let found = index.paths(endingIn: endings)
    let tuistFiles = found.filter { Path.name(of: $0) == "Dependencies.swift" && index.isTuistFile($0) }
    for path in tree.packageManifests + tuistFiles {
      names += PackageOutline(try index.buildText(of: path), file: path).externalNames
    }
    let binaries = found.filter { $0.hasSuffix(".xcframework") || $0.hasSuffix(".framework") }
    names += binaries.map(Path.stem)
    let moduleMaps = found.filter { $0.hasSuffix(".modulemap") }
    names += try moduleMaps.flatMap { try ModuleMap.names(at: $0, in: index) }
    names += try found.filter { Path.name(of: $0) == "Podfile" }.flatMap(index.podNames)
    stems = names.unique().map(Self.stem).filter { !$0.isEmpty }.unique()
    let allowed = manifest.kinds.flatMap { kind in
      (kind.mayImport ?? []) + kind.layers.flatMap { $0.mayImport ?? [] }
    }
    let restricted = manifest.modules.first?.restrictions.frameworks ?? []
    patterns = allowed + restricted.map(\.pattern)
  }

  package func provides(_ name: String) -> Bool {
    if PlatformModules.contains(name) || patterns.match(name) { return true }
    let stem = Self.stem(of: name)
    return stems.contains { known in
      stem.hasPrefix(known) || (known.hasPrefix(stem) && stem.utf8.count > 2)
    }
  }

  private static func stem(of name: String) -> String {
    var stem = name.words.joined().asciiLowercased[...]
    func isAtEitherEnd(_ filler: String) -> Bool {
      stem.count > filler.count && (stem.hasPrefix(filler) || stem.hasSuffix(filler))
    }
    while let filler = fillers.first(where: isAtEitherEnd) {
      let length = filler.count
      stem = stem.hasPrefix(filler) ? stem.dropFirst(length) : stem.dropLast(length)
    }
    return String(stem)
  }
}
