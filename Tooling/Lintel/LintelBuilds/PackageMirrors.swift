import LintelFiles
import LintelManifest
import LintelSupport

extension FileIndex {
  /// The address that SwiftPM fetches each mirrored package from, by the address that a Package.resolved has.
  package func mirrors(beside lockFile: String) throws -> [String: String] {
    guard lockFile.hasSuffix("ackage.resolved") else { return [:] }
    // These are the places of SwiftPM and of Xcode.
    let names = [".swiftpm/configuration/mirrors.json", "configuration/mirrors.json"]
    let files = names.map { Path.join(Path.parent(of: lockFile), $0) }.filter(hasFile)
    var mirrors: [String: String] = [:]
    for entry in try files.flatMap({ try buildDocument(at: $0)["object"]?.elements ?? [] }) {
      guard let original = entry["original"]?.spelling else { continue }
      mirrors[original] = entry["mirror"]?.spelling
    }
    return mirrors
  }
}
