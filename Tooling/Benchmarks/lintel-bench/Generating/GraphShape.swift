import LintelSupport

/// Graphs on which a naive search takes quadratic time. Each module has one small file.
enum GraphShape: String, CaseIterable {
  case undeclared = "--fix of two undeclared imports each"
  case cycle = "ten forbidden imports each, in one cycle"
  case reExports = "a chain of @_exported"
  case avoided = "never_depends_on along a chain"

  /// Writes the sources, and returns the check to time with its modules.yaml.
  func write(modules count: Int, to root: String, lintel: String) throws -> TimedCommand {
    var files: [String: String] = [:]
    var entries: [String] = []
    for number in 0..<count {
      let module = module(number, of: count)
      files["M\(number)/M\(number).swift"] = module.imports.text
      let kind = self == .cycle ? "feature" : "core"
      entries.append("  M\(number): {kind: \(kind), path: M\(number)\(module.keys)}")
    }
    try createFiles(files, in: root)
    let manifest = """
      version: 1
      kinds: {feature: {}, core: {may_depend_on: [core], may_import: []}}
      modules:
      \(entries.text)
      """
    var command = [lintel, "check", "--root", root]
    if self == .undeclared { command.append("--fix") }
    return TimedCommand(
      name: rawValue,
      command: command,
      manifest: manifest,
      statuses: self == .undeclared ? [0] : [1],
      proof: proof)
  }

  /// Words of the check's report.
  private var proof: String {
    switch self {
    case .undeclared: "No findings"
    case .cycle: "[forbidden-import]"
    case .reExports: "UIKit"
    case .avoided: "[forbidden-dependency]"
    }
  }

  /// The import lines of one module, and the further keys of its entry in modules.yaml.
  private func module(_ number: Int, of count: Int) -> (imports: [String], keys: String) {
    let next = number + 1 < count ? ["M\(number + 1)"] : []
    let listed = ", dependencies: [\(next.joined())]"
    switch self {
    case .undeclared:
      let nextTwo = [number + 1, number + 2].filter { $0 < count }
      return (nextTwo.map { "import M\($0)" }, "")
    case .cycle:
      return ((1...10).map { "import M\((number + $0) % count)" }, "")
    case .reExports:
      // The last module re-exports a forbidden framework, so every module has a finding that lists the rest of the chain.
      return (["@_exported import \(next.first ?? "UIKit")"], listed)
    case .avoided:
      // A module must not depend on the last module, which it reaches, or on its predecessor, which it does not reach.
      let avoided = ", never_depends_on: [M\(count - 1), M\(max(number - 1, 0))]"
      return (next.map { "import " + $0 }, listed + avoided)
    }
  }
}
