import TestSupport
import Testing

/// A file of the module App that imports Kit, where Kit may import Base.
struct ImportCase: Sendable, CustomTestStringConvertible {
  let testDescription: String
  var base: String = "public struct Spare {}"
  let kit: String
  /// The file, without its `import Kit`.
  let file: String
  /// Another file of App.
  var neighbour: String = ""

  func write() throws -> ScratchFolder {
    let manifest = """
      version: 1
      kinds: {core: {may_depend_on: [core]}}
      modules:
        App: {kind: core, path: App}
        Kit: {kind: core, path: Kit}
        Base: {kind: core, path: Base}
      """
    return try ScratchFolder(files: [
      "modules.yaml": manifest,
      "Base/Base.swift": base,
      "Kit/Kit.swift": kit,
      "App/File.swift": "import Kit\n" + file,
      "App/Neighbour.swift": neighbour,
    ])
  }

  /// Whether App compiles without the import, both with and without `MemberImportVisibility`, in those of the two
  /// modes in which it compiles with it. It throws if there is none.
  func compilesWithoutImport() throws -> Bool {
    let folder = try write()
    try folder.write("Without.swift", file)
    let compiler = ["swiftc", "-swift-version", "6", "-parse-as-library", "-I", folder.path]
    for name in ["Base", "Kit"] {
      let output = ["-emit-module", "-module-name", name, "-o", folder["\(name).swiftmodule"]]
      try Program.run(compiler + output + [folder["\(name)/\(name).swift"]]).checked()
    }
    func check(_ path: String, _ mode: [String]) throws -> Outcome {
      let sources = [folder[path], folder["App/Neighbour.swift"]]
      let action = ["-typecheck", "-module-name", "App"]
      return try Program.run(compiler + mode + action + sources)
    }
    let modes = [["-enable-upcoming-feature", "MemberImportVisibility"], []]
    let valid = try modes.filter { try check("App/File.swift", $0).status == 0 }
    if valid.isEmpty { try check("App/File.swift", []).checked() }
    return try valid.allSatisfy { try check("Without.swift", $0).status == 0 }
  }
}
