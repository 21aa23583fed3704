import LintelManifest
import LintelSupport

extension BazelRules {
  /// The words by which a macro's name says that it builds code.
  private static let moduleWords: Set<String> = [
    "swift", "library", "lib", "module", "framework", "feature", "app", "test", "tests",
  ]

  /// Whether the call is of a macro that may build a module.
  func isMacro(_ call: StarlarkCall) -> Bool {
    guard let origin = call.origin, Self.moduleTypes[call.function] == nil, Self.bundleType(of: call) == nil else {
      return false
    }
    let isOwn = !origin.hasPrefix("@") || origin.hasPrefix("@//")
    let hasAttributes = call.arguments["srcs"] != nil || call.arguments["deps"] != nil
    let isNamedSo = call.function.words.contains(where: Self.moduleWords.contains)
    return call.arguments["module_name"] != nil || (isOwn && (hasAttributes || isNamedSo))
  }

  /// A team's own macro that stands beside Swift files which no rule takes is nearly always what builds them.
  func guess(at call: StarlarkCall, to reading: inout Reading) throws {
    let package = Path.parent(of: call.location.file)
    let taken = Set(reading.targets.flatMap(\.target.files))
    let name = call.name ?? Path.name(of: package)
    let isTest = call.function.words.contains { $0.hasPrefix("test") }
    var target = guessedTarget(name, moduleName: call.arguments["module_name"]?.text, isTest: isTest, at: call)
    var tests = guessedTarget(name + "Tests", moduleName: nil, isTest: true, at: call)
    _ = addFiles(of: call, to: &target)
    if call.arguments["srcs"] == nil {
      for file in try workspace.glob(["**/*.swift"], in: package) where !taken.contains(file) {
        let folders = Path.components(of: Path.relative(Path.parent(of: file), to: package) ?? "")
        let isInTests = !isTest && folders.contains { $0.hasSuffix("Tests") }
        if isInTests { tests.files.append(file) } else { target.files.append(file) }
      }
    }
    guard target.files.contains(where: { $0.hasSuffix(".swift") && !taken.contains($0) }) else { return }
    target.settleFolder()
    tests.settleFolder()
    let guess = "It is taken to build the module \(target.moduleName) from \(Path.display(target.folder))"
    reading.note("\(call.function) is a macro, which is not run. \(guess)", at: call.location)
    let key = TargetKey.target(name, project: package)
    reading.targets.append(TargetDeclaration(target: target, keys: [key], references: references(in: call).references))
    if !tests.files.isEmpty { reading.targets.append(TargetDeclaration(target: tests)) }
  }

  private func guessedTarget(_ name: String, moduleName: String?, isTest: Bool, at call: StarlarkCall) -> BuildTarget {
    var target = BuildTarget(
      system: .bazel, name: name, moduleName: moduleName, type: isTest ? .test : .library, at: call.location,
      project: Path.parent(of: call.location.file))
    // A macro may add dependencies of its own.
    target.linking = .implicit
    target.inputs = [call.location.file]
    return target
  }
}
