import LintelManifest
import LintelSupport

extension BazelRules {
  /// A macro that has one of these words in its name probably builds a module.
  private static let moduleWords: Set<String> = [
    "swift", "library", "lib", "module", "framework", "feature", "app", "test", "tests",
  ]

  /// Whether the call is of a macro that may build a module.
  func isMacro(_ call: StarlarkCall) -> Bool {
    guard let origin = call.origin else { return false }
    let isKnownRule = Self.moduleTypes[call.function] != nil
    guard !isKnownRule, Self.bundleType(of: call) == nil else { return false }
    if call.has("module_name") { return true }
    let isFromThisRepository = !origin.hasPrefix("@") || origin.hasPrefix("@//")
    let hasAttributes = call.has("srcs") || call.has("deps")
    let hasModuleWord = call.function.words.contains(where: Self.moduleWords.contains)
    return isFromThisRepository && (hasAttributes || hasModuleWord)
  }

  /// Guesses the targets of a macro. A macro beside Swift files that no rule lists is nearly always what builds them.
  func addGuessedTargets(
    of call: StarlarkCall,
    to result: inout ReadResult
  ) throws {
    let package = call.package
    let taken = Set(result.targets.flatMap(\.target.files))
    let name = call.name ?? Path.name(of: package)
    let isTest = call.function.words.contains { $0.hasPrefix("test") }
    let moduleName = call.arguments["module_name"]?.text
    var target = guessedTarget(name, moduleName: moduleName, isTest: isTest, at: call)
    var tests = guessedTarget(name + "Tests", moduleName: nil, isTest: true, at: call)
    _ = addFiles(of: call, to: &target)
    if !call.has("srcs") {
      let swiftFiles = try workspace.glob(["**/*.swift"], in: package)
      for file in swiftFiles where !taken.contains(file) {
        let relativeFolder = Path.relative(Path.parent(of: file), to: package) ?? ""
        let folders = Path.components(of: relativeFolder)
        let isInTests = !isTest && folders.contains { $0.hasSuffix("Tests") }
        if isInTests { tests.files.append(file) } else { target.files.append(file) }
      }
    }
    let hasOwnSwift = target.files.contains {
      $0.hasSuffix(".swift") && !taken.contains($0)
    }
    guard hasOwnSwift else { return }
    target.sortFilesAndInferFolder()
    tests.sortFilesAndInferFolder()
    let guess = "It is taken to build the module \(target.moduleName) from \(Path.display(target.folder))"
    result.note("\(call.function) is a macro, which is not run. \(guess)", at: call.location)
    let key = TargetKey.target(name, project: package)
    let references = references(in: call).references
    let declaration = TargetDeclaration(target: target, keys: [key], references: references)
    result.targets.append(declaration)
    if !tests.files.isEmpty { result.targets.append(TargetDeclaration(target: tests)) }
  }

  private func guessedTarget(
    _ name: String,
    moduleName: String?,
    isTest: Bool,
    at call: StarlarkCall
  ) -> BuildTarget {
    var target = BuildTarget(
      system: .bazel,
      name: name,
      moduleName: moduleName,
      type: isTest ? .test : .library,
      at: call.location,
      project: call.package)
    // A macro may add dependencies of its own.
    target.linking = .implicit
    target.inputs = [call.location.file]
    return target
  }
}
