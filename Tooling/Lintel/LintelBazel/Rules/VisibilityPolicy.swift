import LintelManifest

/// The policy of modules.yaml as `visibility`.
///
/// Each kind has a package group of its modules, one of its tests, and one of all that may use it. A module names that
/// last group, unless its own entry or a tag narrows who may depend on it.
struct VisibilityPolicy: Sendable {
  private struct Member: Sendable {
    let scope: SourceScope
    let package: String
  }

  /// The modules of one kind, or their tests.
  private struct Group: Sendable {
    let kind: Kind
    let isOfTests: Bool
    let members: [Member]

    var name: String { kind.name + (isOfTests ? "_tests" : "_modules") }

    func mayUse(_ other: Kind) -> Bool {
      kind.mayDependOn.contains(other.id)
        || (isOfTests && kind.testsMayDependOn.contains(other.id))
    }
  }

  /// An exception for an edge under either rule waives it under both.
  private static let edgeRules: [String] = ["forbidden-dependency", "forbidden-import"]
  private static let handWrittenGroup: String = "hand_written_packages"

  private let layout: BazelLayout
  private let groups: [Group]
  /// The hand-written packages that build no module. The policy does not apply to them.
  private let handWritten: [String]
  /// For each module, the packages that depend on it against the policy, and that `lintel check` lets pass.
  private var waived: [Module: [String]] = [:]

  init(_ layout: BazelLayout, baseline: Baseline?) {
    let manifest = layout.manifest
    let labelled = manifest.modules.compactMap { module -> Member? in
      guard let package = module.bazel?.label.flatMap(LabelText.package) else { return nil }
      return Member(scope: SourceScope(module), package: package)
    }
    let exported = layout.targets.map { Member(scope: $0.scope, package: $0.package) }
    self.layout = layout
    handWritten = layout.handWrittenPackages.filter { package in
      !labelled.contains { $0.package == package }
    }
    groups = Self.groups(of: exported + labelled, kinds: manifest.kinds)

    for (member, target) in zip(exported, layout.targets) {
      recordWaivers(of: member, dependingOn: target.dependencies, baseline: baseline)
    }
    for member in labelled {
      let listed = member.scope.module.dependencies.map { manifest.modules[$0.module] }
      recordWaivers(of: member, dependingOn: listed, baseline: baseline)
    }
  }

  private static func groups(of members: [Member], kinds: [Kind]) -> [Group] {
    let groups = kinds.flatMap { kind in
      let ofKind = members.filter { $0.scope.module.kind === kind }
      return [false, true].map { isOfTests in
        let own = ofKind.filter { $0.scope.isTest == isOfTests }
        return Group(kind: kind, isOfTests: isOfTests, members: own)
      }
    }
    return groups.filter { !$0.members.isEmpty }
  }

  private mutating func recordWaivers(
    of member: Member,
    dependingOn dependencies: [Module],
    baseline: Baseline?
  ) {
    for target in dependencies where !Self.allows(member.scope, toUse: target) {
      if isWaived(from: member.scope.module, to: target, baseline: baseline) {
        waived[target, default: []].append(member.package)
      }
    }
  }

  /// The `package_group` rules of the root package.
  var packageGroups: [RuleCall] {
    var calls = groups.map { Self.packageGroup($0.name, of: $0.members.map(\.package)) }
    if !handWritten.isEmpty {
      calls.append(Self.packageGroup(Self.handWrittenGroup, of: handWritten))
    }
    for kind in layout.manifest.kinds {
      let hasModules = groups.contains { $0.kind === kind && !$0.isOfTests }
      let users = userGroups(of: kind)
      guard hasModules, !users.isEmpty else { continue }
      var call = RuleCall(.builtIn("package_group"), name: kind.name + "_users", in: "")
      call.set("includes", to: users.map { ":" + $0 })
      calls.append(call)
    }
    return calls
  }

  /// The labels for the `visibility` of a module's target.
  func visibility(of module: Module) -> [String] {
    let isOpenToHandWritten = !handWritten.isEmpty && module.visibleTo == nil
    var groupNames = isOpenToHandWritten ? [Self.handWrittenGroup] : []
    var packages = waived[module] ?? []
    for group in groups {
      let allowed = group.members.filter { Self.allows($0.scope, toUse: module) }
      if group.mayUse(module.kind), allowed.count == group.members.count {
        groupNames.append(group.name)
      } else {
        let others = allowed.filter { $0.scope.module !== module || $0.scope.isTestFolder }
        packages += others.map(\.package)
      }
    }
    if !groupNames.isEmpty, groupNames == userGroups(of: module.kind) {
      groupNames = [module.kind.name + "_users"]
    }
    return groupNames.map { "//:" + $0 } + packages.map(LabelText.access)
  }

  /// The names of the package groups that may depend on modules of this kind.
  private func userGroups(of kind: Kind) -> [String] {
    let allowed = groups.filter { $0.mayUse(kind) }.map(\.name)
    return handWritten.isEmpty ? allowed : [Self.handWrittenGroup] + allowed
  }

  /// Bazel's visibility covers direct dependencies only. `lintel check` enforces `never_depends_on` for indirect ones.
  private static func allows(_ scope: SourceScope, toUse target: Module) -> Bool {
    guard scope.module !== target else { return true }
    guard scope.ban(on: target) == nil else { return false }
    return scope.isTestFolder || !scope.module.neverDependsOn.match(target)
  }

  /// An expired exception still counts, so that the files do not depend on the date. `lintel check` reports it.
  private func isWaived(
    from module: Module,
    to target: Module,
    baseline: Baseline?
  ) -> Bool {
    let manifest = layout.manifest
    let rule = Self.edgeRules[module.listsDependencies ? 0 : 1]
    let isExcepted = manifest.exceptions.contains { exception in
      Self.edgeRules.contains(exception.rule)
        && exception.covers(module: module.name, target: target.name)
    }
    let key = Baseline.Key(rule: rule, module: module.name, target: target.name, symbol: nil)
    let isInBaseline = baseline?.entries.contains { $0.key == key } == true
    let isError = manifest.severities[rule, default: .error] == .error
    return isExcepted || isInBaseline || !isError
  }

  private static func packageGroup(
    _ name: String, of packages: [String]
  ) -> RuleCall {
    var call = RuleCall(.builtIn("package_group"), name: name, in: "")
    call.set("packages", to: packages.map { "//" + $0 })
    return call
  }
}
