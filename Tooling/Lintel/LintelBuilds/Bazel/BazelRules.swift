import LintelFiles
import LintelManifest
import LintelSupport

/// Turns the calls of BUILD files into targets, following aliases and file groups across packages.
struct BazelRules: Sendable {
  /// Some dependencies, and the location of the first part of their list that only Bazel can compute.
  typealias Dependencies = (references: [TargetReference], computed: Location?)

  /// A file or a label that an item of a list stands for.
  private struct Member {
    let item: StarlarkValue.Item
    var label: BazelLabel?
    /// The rules that forwarded it. The last is the one that lists it.
    var rules: [StarlarkCall] = []
  }

  static let moduleTypes: [String: ModuleType] = [
    "swift_library": .library,
    "objc_library": .library,
    "mixed_language_library": .library,
    "apple_framework": .library,
    "apple_library": .library,
    "swift_test": .test,
    "swift_binary": .executable,
    "swift_compiler_plugin": .macro,
  ]
  /// Rules that only forward what they list.
  private static let groups: Set<String> = [
    "alias", "filegroup", "swift_library_group",
  ]
  private static let dependencyAttributes: [String] = [
    "deps", "private_deps", "implementation_deps", "plugins",
  ]
  private static let sourceAttributes: [String] = [
    "srcs", "swift_srcs", "clang_srcs", "hdrs", "non_arc_srcs",
  ]

  /// The apps, extensions and test bundles, which have no sources of their own.
  private(set) var bundles: [(call: StarlarkCall, type: ModuleType)] = []
  let workspace: BazelWorkspace
  private(set) var rules: [BazelLabel: StarlarkCall] = [:]
  /// The files that rules such as genrule write.
  private var generated: Set<String> = []

  init(_ calls: some Sequence<StarlarkCall>, in workspace: BazelWorkspace) {
    self.workspace = workspace
    for call in calls {
      let package = call.package
      if let name = call.name { rules[BazelLabel(package: package, name: name)] = call }
      let outputs = call.items("outs", "out").compactMap(\.text)
      generated.formUnion(outputs.map { Path.join(package, $0) })
      if let type = Self.bundleType(of: call), !call.has("srcs") {
        bundles.append((call, type))
      }
    }
  }

  func targets(ofPackage calls: [StarlarkCall]) throws -> ReadResult {
    var result = ReadResult()
    for call in calls {
      var type = moduleType(of: call)
      // rules_ios lets an app or a test have sources of its own.
      if type == nil, call.has("srcs") { type = Self.bundleType(of: call) }
      guard let type else { continue }
      add(call, type: type, to: &result)
    }
    for call in calls where isMacro(call) { try addGuessedTargets(of: call, to: &result) }
    return result
  }

  func references(in call: StarlarkCall) -> Dependencies {
    var references: [TargetReference] = []
    var computed = call.arguments["**"]?.items.first?.location
    for item in call.items(Self.dependencyAttributes) {
      let found = self.references(for: item, in: call)
      references += found.references
      computed = computed ?? found.computed
    }
    return (references, computed)
  }

  /// The modules that one label leads to, also through rules that are no module, such as a framework or `cc_library`.
  func references(
    for item: StarlarkValue.Item,
    in call: StarlarkCall
  ) -> Dependencies {
    let members = resolve(item, in: call, through: ["actual", "deps"]) {
      moduleType(of: $0) == nil && !isMacro($0)
    }
    let references = members.compactMap { member -> TargetReference? in
      guard let text = member.item.text else { return nil }
      if let label = member.label {
        let isForwarded = member.rules.contains { $0.function != "alias" }
        return TargetReference(
          keys: [.target(label.name, project: label.package)], location: item.location,
          isImplied: members.count > 1 || isForwarded)
      }
      let components = text.split { $0 == ":" || $0 == "/" || $0 == "@" }
      let name = components.last.map(String.init) ?? text
      return TargetReference(keys: [], location: item.location, fallback: .external(name))
    }
    let computed = members.first {
      $0.item.text == nil && $0.rules.allSatisfy(Self.isGroup)
    }
    return (references, computed?.item.location)
  }

  /// The libraries of the app that a test runs in.
  func hosts(of call: StarlarkCall) -> [TargetReference] {
    call.items("test_host").flatMap { references(for: $0, in: call).references }
  }

  private static func isGroup(_ call: StarlarkCall) -> Bool {
    groups.contains(call.function)
  }

  func moduleType(of call: StarlarkCall) -> ModuleType? {
    if let type = Self.moduleTypes[call.function] { return type }
    return systemModuleHint(of: call) == nil ? nil : .system
  }

  /// A `cc_library` that compiles nothing is a system module if a `swift_interop_hint` gives it a module map.
  private func systemModuleHint(of call: StarlarkCall) -> StarlarkCall? {
    guard call.function == "cc_library", !call.has("srcs") else { return nil }
    let package = call.package
    let hints = call.items("aspect_hints").compactMap(\.text)
    let labels = hints.compactMap { workspace.label($0, in: package) }
    return labels.compactMap { rules[$0] }.first {
      $0.function == "swift_interop_hint" && $0.has("module_map")
    }
  }

  private func add(
    _ call: StarlarkCall,
    type: ModuleType,
    to result: inout ReadResult
  ) {
    guard var declaration = declaration(of: call, type: type) else {
      return result.note("the name of this \(call.function) is computed, so it is not read", at: call.location)
    }
    let name = declaration.target.name
    if let unknown = addFiles(of: call, to: &declaration.target) {
      result.note("these sources of \(name) are computed, so they are not taken for its own", at: unknown)
    }
    let listed = references(in: call)
    declaration.references = listed.references + hosts(of: call)
    if let unknown = listed.computed {
      declaration.target.linking = .implicit
      result.note("these dependencies of \(name) are computed, so its imports stand for them", at: unknown)
    }
    if let unknown = call.items("module_name").first(where: { $0.text == nil }) {
      result.note(
        "the module name of \(name) is computed, so it is taken to be \(declaration.target.moduleName)",
        at: unknown.location)
    }
    result.targets.append(declaration)
  }

  private func declaration(
    of call: StarlarkCall,
    type: ModuleType
  ) -> TargetDeclaration? {
    guard let name = call.name, !name.isEmpty else { return nil }
    let package = call.package
    let path = workspace.pathInRepository(of: package)
    let isKnownRule = Self.moduleTypes[call.function] != nil
    let hasPathPrefix = isKnownRule && !path.isEmpty && !call.function.hasPrefix("apple_")
    let defaultName = hasPathPrefix ? path + "_" + name : name
    let namingCall = systemModuleHint(of: call) ?? call
    let moduleName = namingCall.arguments["module_name"]?.text ?? defaultName
    var target = BuildTarget(
      system: .bazel, name: name, moduleName: moduleName,
      type: type, at: call.location, project: package)
    target.isTestOnly = call.arguments["testonly"]?.isTrue == true
    target.inputs = [call.location.file]
    return TargetDeclaration(target: target, keys: [.target(name, project: package)])
  }

  /// - Returns: Where the list of sources has a part that is computed.
  func addFiles(
    of call: StarlarkCall,
    to target: inout BuildTarget
  ) -> Location? {
    var computed: Location?
    let listed = call.items(Self.sourceAttributes)
    let sources = resolve(listed, in: call, through: ["actual", "srcs"], forwards: Self.isGroup)
    for member in sources {
      if let file = member.item.text, member.item.isFile {
        if BuildTarget.isSource(file) { target.files.append(file) } else { target.inputs.append(file) }
      } else if let label = member.label, let file = Path.normalized(label.path) {
        let isPlainFile = rules[label] == nil && !generated.contains(file)
        if isPlainFile { target.addFile(file, in: workspace.index) }
      } else if member.item.text == nil {
        computed = computed ?? member.item.location
      }
    }
    let dataAttributes = ["actual", "srcs", "data", "resources", "structured_resources"]
    let data = resolve(call.items("data", "resources"), in: call, through: dataAttributes) { _ in true }
    target.inputs += data.compactMap { $0.item.isFile ? $0.item.text : $0.label?.path }
    let forwarders = sources.flatMap(\.rules) + data.flatMap(\.rules)
    target.inputs += forwarders.map(\.location.file).unique()
    target.sortFilesAndInferFolder()
    return computed
  }

  /// What the items of a list stand for.
  private func resolve(
    _ items: [StarlarkValue.Item],
    in call: StarlarkCall,
    through attributes: [String],
    forwards: (StarlarkCall) -> Bool
  ) -> [Member] {
    var members: [Member] = []
    members.reserveCapacity(items.count)
    for item in items {
      // Most items are files that a glob found, and those stand for themselves.
      if item.isFile {
        members.append(Member(item: item))
      } else {
        members += resolve(item, in: call, through: attributes, forwards: forwards)
      }
    }
    return members
  }

  /// What an item of a list stands for. A rule for which `forwards` is true is replaced by what its attributes list.
  private func resolve(
    _ item: StarlarkValue.Item,
    in call: StarlarkCall,
    through attributes: [String],
    forwards: (StarlarkCall) -> Bool
  ) -> [Member] {
    var members: [Member] = []
    var pending = [Member(item: item)]
    var seen: Set<BazelLabel> = []
    while var member = pending.popLast() {
      if !member.item.isFile, let text = member.item.text {
        member.label = workspace.label(text, in: (member.rules.last ?? call).package)
      }
      guard let label = member.label, let rule = rules[label], forwards(rule) else {
        members.append(member)
        continue
      }
      guard seen.insert(label).inserted else { continue }
      let chain = Array(member.rules.suffix(Limits.documentDepth) + [rule])
      pending += rule.items(attributes).map { Member(item: $0, rules: chain) }
    }
    return members
  }

  /// The type for a rule such as `ios_application` or `macos_unit_test`.
  static func bundleType(of call: StarlarkCall) -> ModuleType? {
    let platforms = ["ios_", "macos_", "tvos_", "watchos_", "visionos_"]
    guard platforms.contains(where: call.function.hasPrefix) else { return nil }
    if call.function.hasSuffix("_test") || call.function.hasSuffix("_test_suite") {
      return call.function.contains("build_test") ? nil : .test
    }
    let appSuffixes = ["_application", "_extension", "_app_clip"]
    return appSuffixes.contains(where: call.function.hasSuffix) ? .executable : nil
  }
}
