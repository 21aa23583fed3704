import LintelSupport

extension FileIndex {
  /// Folders that are resources, projects or built products, whose Swift files and headers are never compiled.
  private static let bundleSuffixes: Set<String> = [
    "docc", "xcassets", "xcframework", "artifactbundle", "xcodeproj", "xcworkspace",
  ]

  /// The folders that package managers fill, each with its marker files. One marker must exist for the folder to count.
  private static let vendorMarkers: [String: [String]] = [
    "Pods": ["Manifest.lock", "../Podfile", "../Podfile.lock"],
    "Carthage": ["../Cartfile", "../Cartfile.resolved"],
    "node_modules": ["../package.json"],
  ]

  package static func isHidden(_ name: String) -> Bool {
    name.utf8.first == UInt8(ascii: ".")
  }

  /// Whether a folder can hold the team's own sources: it is not hidden, a bundle, or a package manager's.
  package func mayHoldSources(_ folder: String) -> Bool {
    if isWalked(folder) { return true }
    // Xcode's build folder has the sources of every remote package. It is walked only if it is not git-ignored.
    return Self.mayHoldSources(folder, in: root) && Path.name(of: folder) != "DerivedData"
  }

  /// Whether tools make a file or folder of this name, so that one checkout may have it and another not.
  package static func isMadeByTools(_ name: String) -> Bool {
    isHidden(name) || vendorMarkers[name] != nil || ["DerivedData", "Derived", "build"].contains(name)
  }

  /// Whether the path lies in a hidden folder or a package manager's, as a downloaded project does.
  package func isVendored(_ path: String) -> Bool {
    Path.ancestors(of: Path.parent(of: path)).prefix { !isWalked($0) }.contains {
      Self.isHidden(Path.name(of: $0)) || Self.isVendorFolder($0, in: root)
    }
  }

  static func mayHoldSources(_ folder: String, in root: String) -> Bool {
    let name = Path.name(of: folder)
    guard !isHidden(name) else { return false }
    let isBundle = bundleSuffixes.contains(Path.fileExtension(of: name))
    return !isBundle && !isVendorFolder(folder, in: root)
  }

  private static func isVendorFolder(_ folder: String, in root: String) -> Bool {
    let markers = vendorMarkers[Path.name(of: folder)] ?? []
    return markers.contains { Files.exists(Path.join(Path.join(root, folder), $0)) }
  }
}

extension [Glob] {
  /// Whether any of the patterns matches the path.
  package func match(_ path: String) -> Bool {
    guard !isEmpty else { return false }
    let splitPath = Glob.SplitPath(path)
    return contains { $0.matches(splitPath) }
  }
}
