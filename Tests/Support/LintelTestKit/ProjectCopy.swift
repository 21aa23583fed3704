import TestSupport

extension ScratchFolder {
  /// A copy of all that this repository's modules.yaml speaks of.
  public static func copyOfProject() throws -> ScratchFolder {
    let copy = try ScratchFolder()
    let parts = ["modules.yaml", "Package.swift", ".github", "App", "Modules", "Tests", "Tooling"]
    try Program.run(["cp", "-R"] + parts.map { Project.root + "/" + $0 } + [copy.path]).checked()
    return copy
  }
}
