import LintelSupport

/// Graphs on which a careless search takes time by the square of their size. Each module has one small file.
enum GraphShape: String, CaseIterable {
  case undeclared = "--fix of two undeclared imports each"
  case cycle = "ten forbidden imports each, in one cycle"
  case reExports = "a chain of @_exported"
  case avoided = "never_depends_on along a chain"

  /// Writes the sources, and returns the check to time with its modules.yaml.
  func write(modules count: Int, to root: String, lintel: String) throws -> Contestant {
    var files: [String: String] = [:]
    var entries: [String] = []
    for number in 0..<count {
      let module = module(number, of: count)
      files["M\(number)/M\(number).swift"] = module.imports.text
      entries.append("  M\(number): {kind: \(self == .cycle ? "feature" : "core"), path: M\(number)\(module.keys)}")
    }
    try writeFiles(files, in: root)
    let manifest =
      "version: 1\nkinds: {feature: {}, core: {may_depend_on: [core], may_import: []}}\nmodules:\n" + entries.text
    let command = [lintel, "check", "--root", root] + (self == .undeclared ? ["--fix"] : [])
    return Contestant(name: rawValue, command: command, manifest: manifest)
  }

  private func module(_ number: Int, of count: Int) -> (imports: [String], keys: String) {
    let next = number + 1 < count ? ["M\(number + 1)"] : []
    let listed = ", dependencies: [\(next.joined())]"
    switch self {
    case .undeclared: return ([number + 1, number + 2].filter { $0 < count }.map { "import M\($0)" }, "")
    case .cycle: return ((1...10).map { "import M\((number + $0) % count)" }, "")
    // The last module re-exports what none may import, so each has a finding with the rest of the chain.
    case .reExports: return (["@_exported import \(next.first ?? "UIKit")"], listed)
    // Each avoids the last module, which it reaches, and the one before it, which it does not.
    case .avoided:
      return (next.map { "import " + $0 }, listed + ", never_depends_on: [M\(count - 1), M\(max(number - 1, 0))]")
    }
  }
}
