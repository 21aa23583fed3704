import TestSupport
import Testing

/// A file that is to move out of the module App, and a file that stays.
struct NeedCase: Sendable, CustomTestStringConvertible {
  let testDescription: String
  let file: String
  let neighbour: String

  func write() throws -> ScratchFolder {
    let manifest = """
      version: 1
      kinds: {core: {may_depend_on: [core]}}
      modules:
        App: {kind: core, path: App}
        Kit: {kind: core, path: Kit}
      """
    return try ScratchFolder(files: [
      "modules.yaml": manifest,
      "Kit/Kit.swift": "public struct Spare {}",
      "App/File.swift": file,
      // A file that only extends the moved types would move along.
      "App/Neighbour.swift": neighbour + "\nstruct Neighbour {}",
    ])
  }

  /// Whether the file compiles alone. It throws if it does not compile with its neighbour.
  func compilesAlone() throws -> Bool {
    let folder = try write()
    let compiler = ["swiftc", "-typecheck", "-wmo", "-swift-version", "6", "-parse-as-library", "-module-name", "App"]
    let alone = compiler + [folder["App/File.swift"]]
    try Program.run(alone + [folder["App/Neighbour.swift"]]).checked()
    return try Program.run(alone).status == 0
  }
}
