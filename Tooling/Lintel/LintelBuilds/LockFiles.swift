import LintelFiles
import LintelManifest
import LintelSupport

extension FileIndex {
  /// The lock files that hold for the code in a folder: SwiftPM's, Xcode's, Tuist's, CocoaPods' and Carthage's.
  package func lockFiles(in folder: String) throws -> [String] {
    guard kind(at: folder) == .folder else { return [] }
    let plain = [
      "Package.resolved", ".package.resolved", "Tuist/Package.resolved",
      "Tuist/Dependencies/Lockfiles/Package.resolved", "Podfile.lock", "Cartfile.resolved",
    ]
    let inBundles = try entries(of: folder).map(\.name).compactMap { name -> String? in
      if name.hasSuffix(".xcodeproj") { return name + "/project.xcworkspace/xcshareddata/swiftpm/Package.resolved" }
      return name.hasSuffix(".xcworkspace") ? name + "/xcshareddata/swiftpm/Package.resolved" : nil
    }
    return (plain + inBundles).map { Path.join(folder, $0) }.filter { kind(at: $0) == .file }
  }

  /// Every lock file of the repository.
  package func lockFiles() throws -> [String] {
    let marks = paths { ["resolved", "lock", "xcodeproj", "xcworkspace"].contains(Path.fileExtension(of: $0)) }
    return try marks.map(Path.parent).unique().flatMap(lockFiles(in:)).unique()
  }

  /// The remote packages that the Xcode projects, the XcodeGen spec or Tuist's manifest in a folder name.
  package func remotePackagesOfProjects(in folder: String) throws -> [(identity: String, location: Location)] {
    guard kind(at: folder) == .folder else { return [] }
    var packages: [(identity: String, location: Location)] = []
    for path in try entries(of: folder).map({ Path.join(folder, $0.name) }) {
      let name = Path.name(of: path)
      if name == "Project.swift", isTuistFile(path) {
        packages += PackageOutline(try buildText(of: path), file: path).remotePackages
      } else if name == "project.yml" {
        let addresses = try XcodeGenSpec(at: path, in: self).root["packages"]?.pairs.compactMap {
          $1["url"] ?? $1["github"]
        }
        packages += (addresses ?? []).map { (packageIdentity(of: $0.text ?? ""), $0.location) }
      } else if case let file = Path.join(path, "project.pbxproj"), name.hasSuffix(".xcodeproj"),
        kind(at: file) == .file
      {
        packages += try PropertyList.read(bytes(of: file), file: file) { document in
          let addresses = (document["objects"]?.pairs ?? []).compactMap { $1["repositoryURL"] }
          return addresses.map { (packageIdentity(of: $0.text ?? ""), $0.location) }
        }
      }
    }
    // A local package of the same name overrides a remote one.
    let local = packages.isEmpty ? [] : localPackageIdentities
    return packages.filter { !local.contains($0.identity) }
  }

  package func pins(in file: String) throws -> [Pin] {
    switch Path.name(of: file) {
    case "Podfile.lock":
      try PodfileLock(at: file, in: self).remotePods.map {
        Pin(name: $0.name, version: $0.version, address: nil, location: $0.location)
      }
    case "Cartfile.resolved": try carthagePins(in: file)
    default: try packagePins(in: file)
    }
  }

  /// Package.resolved has had three formats.
  private func packagePins(in file: String) throws -> [Pin] {
    let document = try buildDocument(at: file)
    guard let pins = (document["object"] ?? document)["pins"] else {
      throw Failure("it has no pins", remedy: "Run 'swift package resolve'.", at: Location(file))
    }
    return try pins.elements.map { pin in
      let version = ["version", "revision"].compactMap { pin["state"]?[$0]?.spelling }.first
      guard let address = (pin["location"] ?? pin["repositoryURL"])?.spelling, let version,
        let name = (pin["identity"] ?? pin["package"])?.spelling
      else {
        throw Failure(
          "a pin lacks its name, address or version", remedy: "Run 'swift package resolve'.", at: pin.location)
      }
      return Pin(name: name.asciiLowercased, version: version, address: address, location: pin.location)
    }
  }

  /// Each line reads `github "owner/name" "1.0"`, or has `git` or `binary` and a URL.
  private func carthagePins(in file: String) throws -> [Pin] {
    try buildText(of: file).lines.enumerated().filter { !$1.trimmed.isEmpty && !$1.hasPrefix("#") }.map {
      number, line in
      let location = Location(file, line: number + 1)
      let fields = line.split(separator: "\"").map { String($0).trimmed }.filter { !$0.isEmpty }
      guard fields.count == 3 else { throw Failure.damaged("this line is no pin", at: location) }
      // A query may hold a token.
      let place = String(fields[1].prefix { $0 != "?" })
      let address = fields[0] == "github" && !place.contains(":") ? "https://github.com/" + place : place
      let name = fields[0] == "binary" ? Path.stem(of: address).asciiLowercased : packageIdentity(of: address)
      return Pin(name: name, version: fields[2], address: address, location: location)
    }
  }
}
