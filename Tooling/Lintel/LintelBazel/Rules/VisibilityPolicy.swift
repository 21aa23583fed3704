import LintelManifest
import LintelSupport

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
      kind.mayDependOn.contains(other.id) || (isOfTests && kind.testsMayDependOn.contains(other.id))
    }
  }

  /// An exception for an edge under either rule waives it under both.
  private static let edgeRules: [String] = ["forbidden-dependency", "forbidden-import"]
  private static let handWrittenGroup: String = "hand_written_packages"

  private let layout: BazelLayout
  private let groups: [Group]
  /// The packages that people wrote, and that build no module. The policy does not speak of them.
  private let handWritten: [String]
  /// For each module, the packages that depend on it against the policy, with the check's consent.
  private var waived: [Module: [String]] = [:]

  init(_ layout: BazelLayout, baseline: Baseline?) {
    let manifest = layout.manifest
    let labelled = manifest.modules.compactMap { module in
      module.bazel?.label.flatMap(LabelText.package).map { Member(scope: SourceScope(module), package: $0) }
    }
    let members = layout.targets.map { Member(scope: $0.scope, package: $0.package) } + labelled
    self.layout = layout
    handWritten = layout.handWrittenPackages.filter { package in !labelled.contains { $0.package == package } }
    groups = manifest.kinds.flatMap { kind in
      [false, true].map { isOfTests in
        let own = members.filter { $0.scope.module.kind === kind && $0.scope.isTest == isOfTests }
        return Group(kind: kind, isOfTests: isOfTests, members: own)
      }
    }.filter { !$0.members.isEmpty }

    let listed = labelled.map { member in
      (member, member.scope.module.dependencies.map { manifest.modules[$0.module] })
    }
    for (member, dependencies) in zip(members, layout.targets.map(\.dependencies)) + listed {
      for target in dependencies where !Self.allows(member.scope, toUse: target) {
        guard Self.isWaived(from: member.scope.module, to: target, in: manifest, baseline: baseline) else { continue }
        waived[target, default: []].append(member.package)
      }
    }
  }

  /// The `package_group` rules of the root package.
  var packageGroups: [RuleCall] {
    var calls = groups.map { Self.packageGroup($0.name, of: $0.members.map(\.package)) }
    if !handWritten.isEmpty { calls.append(Self.packageGroup(Self.handWrittenGroup, of: handWritten)) }
    for kind in layout.manifest.kinds where groups.contains(where: { $0.kind === kind && !$0.isOfTests }) {
      var call = RuleCall(.builtIn("package_group"), name: kind.name + "_users", in: "")
      call.set("includes", to: userGroups(of: kind).map { ":" + $0 })
      if !userGroups(of: kind).isEmpty { calls.append(call) }
    }
    return calls
  }

  /// The labels for the `visibility` of a module's target.
  func visibility(of module: Module) -> [String] {
    var whole = handWritten.isEmpty || module.visibleTo != nil ? [] : [Self.handWrittenGroup]
    var packages = waived[module] ?? []
    for group in groups {
      let allowed = group.members.filter { Self.allows($0.scope, toUse: module) }
      if group.mayUse(module.kind), allowed.count == group.members.count {
        whole.append(group.name)
      } else {
        packages += allowed.filter { $0.scope.module !== module || $0.scope.isTestFolder }.map(\.package)
      }
    }
    let isAsItsKind = !whole.isEmpty && whole == userGroups(of: module.kind)
    let names = isAsItsKind ? [module.kind.name + "_users"] : whole
    return names.map { "//:" + $0 } + packages.map(LabelText.access)
  }

  private func userGroups(of kind: Kind) -> [String] {
    (handWritten.isEmpty ? [] : [Self.handWrittenGroup]) + groups.filter { $0.mayUse(kind) }.map(\.name)
  }

  /// Visibility judges one edge. A chain that ends in `never_depends_on` is left to the check.
  private static func allows(_ scope: SourceScope, toUse target: Module) -> Bool {
    guard scope.module !== target else { return true }
    return scope.ban(on: target) == nil && (scope.isTestFolder || !scope.module.neverDependsOn.match(target))
  }

  /// An exception counts whatever its date, so that the files are the same on every day. The check fails once it ends.
  private static func isWaived(from module: Module, to target: Module, in manifest: Manifest, baseline: Baseline?)
    -> Bool
  {
    let rule = edgeRules[module.listsDependencies ? 0 : 1]
    let isExcepted = manifest.exceptions.contains {
      edgeRules.contains($0.rule) && $0.covers(module: module.name, target: target.name)
    }
    let key = Baseline.Key(rule: rule, module: module.name, target: target.name, symbol: nil)
    let isRecorded = baseline?.entries.contains { $0.key == key } == true
    return isExcepted || isRecorded || manifest.severities[rule, default: .error] != .error
  }

  private static func packageGroup(_ name: String, of packages: [String]) -> RuleCall {
    var call = RuleCall(.builtIn("package_group"), name: name, in: "")
    call.set("packages", to: packages.map { "//" + $0 })
    return call
  }
}
