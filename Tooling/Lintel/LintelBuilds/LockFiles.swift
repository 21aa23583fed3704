import LintelFiles
import LintelManifest
import LintelSupport

extension FileIndex {
  /// The lock files that apply to the code in a folder: SwiftPM's, Xcode's, Tuist's, CocoaPods' and Carthage's.
  package func lockFiles(in folder: String) throws -> [String] {
    guard kind(at: folder) == .folder else { return [] }
    let plain = [
      "Package.resolved", ".package.resolved", "Tuist/Package.resolved",
      "Tuist/Dependencies/Lockfiles/Package.resolved", "Podfile.lock", "Cartfile.resolved",
    ]
    let inWorkspace = "/xcshareddata/swiftpm/Package.resolved"
    let inProject = "/project.xcworkspace" + inWorkspace
    let names = try entries(of: folder).map(\.name)
    let inBundles = names.compactMap { name -> String? in
      if name.hasSuffix(".xcodeproj") { return name + inProject }
      return name.hasSuffix(".xcworkspace") ? name + inWorkspace : nil
    }
    return (plain + inBundles).map { Path.join(folder, $0) }.filter(hasFile)
  }

  /// Every lock file of the repository.
  package func lockFiles() throws -> [String] {
    let folders = paths(endingIn: [".resolved", ".lock", ".xcodeproj", ".xcworkspace"]).map(Path.parent)
    return try folders.unique().flatMap(lockFiles(in:)).unique()
  }

  package func pins(in file: String) throws -> [Pin] {
    switch Path.name(of: file) {
    case "Podfile.lock": try PodfileLock(at: file, in: self).pins
    case "Cartfile.resolved": try carthagePins(in: file)
    default: try packagePins(in: file)
    }
  }

  /// Reads any of the three versions of Package.resolved.
  private func packagePins(in file: String) throws -> [Pin] {
    let document = try buildDocument(at: file)
    let remedy = "Run 'swift package resolve'."
    guard let pins = (document["object"] ?? document)["pins"] else {
      throw Failure("it has no pins", remedy: remedy, at: Location(file))
    }
    return try pins.elements.map { pin in
      let state = pin["state"]
      let version = state?["version"]?.spelling ?? state?["revision"]?.spelling
      let address = (pin["location"] ?? pin["repositoryURL"])?.spelling
      let name = (pin["identity"] ?? pin["package"])?.spelling?.asciiLowercased
      guard let name, let address, let version else {
        throw Failure(
          "a pin lacks its name, address or version",
          remedy: remedy,
          at: pin.location)
      }
      let commit = state?["revision"]?.spelling
      return Pin(name: name, version: version, address: address, location: pin.location, commit: commit)
    }
  }

  private func carthagePins(in file: String) throws -> [Pin] {
    try buildText(of: file).lines.enumerated().compactMap { offset, line in
      guard !line.trimmed.isEmpty, !line.hasPrefix("#") else { return nil }
      return try carthagePin(in: String(line), at: Location(file, line: offset + 1))
    }
  }

  /// A line reads `github "owner/name" "1.0"`, or has `git` or `binary` and a URL.
  private func carthagePin(in line: String, at location: Location) throws -> Pin {
    let pieces = line.split(separator: "\"").map { String($0).trimmed }
    let fields = pieces.filter { !$0.isEmpty }
    guard fields.count == 3 else {
      throw Failure.damaged("this line is no pin", at: location)
    }
    // The query is dropped, since it may hold an access token.
    let origin = String(fields[1].prefix { $0 != "?" })
    let isGitHubShorthand = fields[0] == "github" && !origin.contains(":")
    let address = isGitHubShorthand ? "https://github.com/" + origin : origin
    let isBinary = fields[0] == "binary"
    let name = isBinary ? Path.stem(of: address).asciiLowercased : packageIdentity(of: address)
    return Pin(name: name, version: fields[2], address: address, location: location)
  }
}
