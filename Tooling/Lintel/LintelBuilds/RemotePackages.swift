import LintelFiles
import LintelSupport

/// A package that a build file fetches by its URL.
package typealias RemotePackage = (identity: String, location: Location)

/// The name by which SwiftPM knows a package: the last part of its URL or path, in lowercase.
package func packageIdentity(of address: String) -> String {
  let components = address.split { $0 == "/" || $0 == ":" }
  let name = components.last?.lowercased() ?? ""
  return name.hasSuffix(".git") ? String(name.dropLast(4)) : name
}

extension FileIndex {
  /// The remote packages that the Xcode projects, the XcodeGen spec or Tuist's manifest in a folder name.
  package func remotePackagesOfProjects(in folder: String) throws -> [RemotePackage] {
    guard kind(at: folder) == .folder else { return [] }
    let paths = try entries(of: folder).map { Path.join(folder, $0.name) }
    let packages = try paths.flatMap(remotePackages(ofProject:))
    // A local package of the same name overrides a remote one.
    let local = packages.isEmpty ? [] : localPackageIdentities
    return packages.filter { !local.contains($0.identity) }
  }

  private func remotePackages(ofProject path: String) throws -> [RemotePackage] {
    let name = Path.name(of: path)
    if name == "Project.swift", isTuistFile(path) {
      return PackageOutline(try buildText(of: path), file: path).remotePackages
    }
    if name == "project.yml" {
      let packages = try XcodeGenSpec(at: path, in: self).root["packages"]?.pairs ?? []
      let addresses = packages.compactMap { $1["url"] ?? $1["github"] }
      return addresses.map { (packageIdentity(of: $0.text ?? ""), $0.location) }
    }
    guard name.hasSuffix(".xcodeproj"), let file = try ProjectFile(in: path, index: self) else { return [] }
    return try file.packageAddresses(in: self).map { (packageIdentity(of: $0.address), $0.location) }
  }
}
