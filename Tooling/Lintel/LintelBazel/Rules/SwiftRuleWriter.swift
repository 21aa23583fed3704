import LintelBuilds
import LintelManifest
import LintelSupport

/// Writes `swift_library`, `swift_binary` and `swift_test`.
struct SwiftRuleWriter: Sendable {
  private let layout: BazelLayout
  /// The modules that import a test framework, and those that depend on them.
  private var testOnly: Set<Module> = []

  init(_ layout: BazelLayout) {
    self.layout = layout
    let built = layout.targets.filter { !$0.scope.isTest }
    var dependents: [Module: [Module]] = [:]
    for target in built {
      for dependency in target.dependencies {
        dependents[dependency, default: []].append(target.module)
      }
    }
    let importers = built.filter { target in
      target.outsideImports.contains { $0 == "XCTest" || $0 == "Testing" }
    }
    var pending = importers.map(\.module)
    while let module = pending.popLast() {
      if testOnly.insert(module).inserted { pending += dependents[module] ?? [] }
    }
  }

  /// The target's own call, and then those for its resources.
  func calls(
    for target: ExportedTarget,
    visibility: [String],
    data: [String]
  ) throws -> [RuleCall] {
    let module = target.module
    let settings = target.settings
    let productRule = module.type == .executable ? "swift_binary" : "swift_library"
    let rule = target.scope.isTest ? "swift_test" : productRule
    let resources = try ResourceRules(of: target, in: layout)
    let dependencies = try DependencyLabels(of: target, in: layout)

    var call = RuleCall(.rulesSwift(rule), name: target.name, in: target.package)
    call.constants = [SupportRules.copts]
    call.attributes["module_name"] = .string(target.importName)
    call.attributes["package_name"] = settings.packageName.map(StarlarkExpression.string)
    call.attributes["srcs"] = .sum([try sources(of: target), .list(resources.sources)])
    call.attributes["copts"] = .sum([
      .name(SupportRules.copts.name), options(settings.compilerFlags),
    ])
    call.attributes["linkopts"] = options(settings.linkerFlags)
    call.attributes["deps"] = ConditionalList.expression(
      for: dependencies.libraries, arrange: LabelText.sorted)
    call.set("plugins", to: dependencies.macros)
    call.set("data", to: resources.data + data + dependencies.programs.map(\.label))
    if target.scope.isTest {
      let paths = dependencies.programs.map { label, variable in
        (variable, StarlarkExpression.string("$(rootpath \(label))"))
      }
      call.attributes["env"] = .dictionary(paths.sorted(on: \.0))
      call.set("tags", to: module.bazel?.testTags ?? [])
    } else {
      call.attributes["testonly"] = testOnly.contains(module) ? .name("True") : nil
      call.set("visibility", to: visibility)
    }
    return [call] + resources.calls
  }

  /// Bazel expands `$` in an option, so a flag such as `-rpath $ORIGIN` needs it doubled.
  private func options(_ flags: [TargetSettings.Conditional]) -> StarlarkExpression {
    ConditionalList.expression(for: flags) { values in
      values.map { flag in flag.escaping { $0 == "$" ? "$$" : nil } }
    }
  }

  /// A glob of the package's Swift files that excludes those of other targets, so that a new file needs no new export.
  private func sources(of target: ExportedTarget) throws -> StarlarkExpression {
    let own = Set(target.sources.flatMap { Path.ancestors(of: $0) })
    let files = try layout.files(at: target.package, inHiddenFolders: true)
    let others = files.filter { $0.hasSuffix(".swift") && !own.contains($0) }
    let excluded = others.compactMap { file -> String? in
      // The highest folder that holds nothing of the target is left out whole.
      let ancestors = Array(Path.ancestors(of: file))
      guard let top = ancestors.last(where: { !own.contains($0) }) else { return nil }
      guard let relative = Path.relative(top, to: target.package) else { return nil }
      return top == file ? relative : relative + "/**"
    }
    return .glob(["**/*.swift"], exclude: LabelText.sorted(excluded))
  }
}
