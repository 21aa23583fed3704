import TestSupport

extension ScratchFolder {
  /// A copy of every file and folder that this repository's modules.yaml refers to.
  public static func copyOfProject() throws -> ScratchFolder {
    let copy = try ScratchFolder()
    let parts = [
      "modules.yaml",
      "Package.swift",
      ".github",
      "App",
      "Modules",
      "Tests",
      "Tooling",
    ]
    let sources = parts.map { Project.root + "/" + $0 }
    try Program.run(["cp", "-R"] + sources + [copy.path]).checked()
    return copy
  }
}
