import LintelFiles
import LintelSupport

/// A package or a pod that a build file takes from a folder, and so from no lock file's pin.
package struct PathPackage: Sendable {
  package let name: String
  /// From the root. Outside the repository, it is absolute.
  package let folder: String
  package let location: Location
}

extension FileIndex {
  /// The packages that the manifests, the XcodeGen spec and the Xcode projects and workspaces in a folder name by path.
  package func pathPackages(in folder: String) throws -> [PathPackage] {
    guard kind(at: folder) == .folder else { return [] }
    let names = try entries(of: folder).map(\.name) + ["Tuist/Package.swift"]
    return try names.flatMap { name in
      let buildFile = Path.join(folder, name)
      return try packagePaths(in: buildFile).map { written, location in
        let packageFolder = self.folder(named: written, in: buildFile)
        let name = packageIdentity(of: Path.join(root, packageFolder))
        return PathPackage(name: name, folder: packageFolder, location: location)
      }
    }
  }

  /// The pods that a Podfile plainly names with a path.
  package func pathPods(in podfile: String) throws -> [PathPackage] {
    var unused = ReadResult()
    let reader = CocoaPodsReader(index: self)
    return try reader.localPods(in: buildText(of: podfile), of: podfile, noting: &unused).map {
      PathPackage(name: $0.name, folder: folder(named: $0.path, in: podfile), location: $0.location)
    }
  }

  /// The folder that a path in a build file leads to: from the root, or absolute if it is outside the repository.
  package func folder(named written: String, in buildFile: String) -> String {
    let isPodspec = written.hasSuffix(".podspec") || written.hasSuffix(".podspec.json")
    let named = isPodspec ? Path.parent(of: written) : written
    // In Tuist's manifests, two slashes stand for the root.
    let isFromRoot = named.hasPrefix("//")
    let joined = isFromRoot ? String(named.dropFirst(2)) : Path.join(Path.parent(of: buildFile), named)
    return path(joined, from: "") ?? Path.normalized(Path.join(root, joined)) ?? joined
  }

  private func packagePaths(in file: String) throws -> [(String, Location)] {
    let name = Path.name(of: file)
    if name == "Package.swift" || name == "Project.swift", hasFile(at: file), isManifest(file) {
      let literals = PackageOutline(try buildText(of: file), file: file).literals
      let paths = literals.filter { $0.label == "path" && ["package", "local"].contains($0.function) }
      // A path with an interpolation is computed.
      return paths.filter { !$0.text.contains("(") }.map { ($0.text, $0.location) }
    }
    if name == "project.yml" {
      let packages = try XcodeGenSpec(at: file, in: self).root["packages"]?.pairs ?? []
      return packages.compactMap { $1["path"] }.map { ($0.text ?? "", $0.location) }
    }
    let folderPackages = FolderPackages(index: self)
    if name.hasSuffix(".xcworkspace") { return try folderPackages.all(inWorkspace: file) }
    guard name.hasSuffix(".xcodeproj"), let project = try ProjectFile(in: file, index: self) else { return [] }
    return try project.packagePaths(in: self) + folderPackages.all(in: project)
  }
}
