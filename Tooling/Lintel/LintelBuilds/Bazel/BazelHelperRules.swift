import LintelFiles
import LintelManifest
import LintelSupport

/// Follows a target's labels through the rules that are no module, such as `alias`, `cc_library` and `genrule`.
///
/// Only a question about a changed file needs this, so the reader does not do it.
struct BazelHelperRules {
  private let rules: BazelRules
  private let callsByLocation: [Location: [StarlarkCall]]
  /// The apps and test bundles, by the location of each rule that they list.
  private var bundlesByMember: [Location: [StarlarkCall]] = [:]
  /// The rule that writes each generated file.
  private var writers: [BazelLabel: StarlarkCall] = [:]

  init(in index: FileIndex) throws {
    let workspace = try BazelWorkspace(folder: "", index: index)
    // A file that the reader was asked for has been read already. Any other may be one that no build uses.
    let calls = workspace.buildFiles.parallelMap { (try? workspace.calls(in: $0)) ?? [] }.joined()
    rules = BazelRules(calls, in: workspace)
    callsByLocation = Dictionary(grouping: calls, by: \.location)
    for call in calls {
      for output in call.items("outs", "out").compactMap(\.text) {
        writers[BazelLabel(package: call.package, name: output)] = call
      }
    }
    for (bundle, _) in rules.bundles {
      let members = labels(among: bundle.items("deps"), of: bundle).compactMap { rules.rules[$0] }
      for member in members { bundlesByMember[member.location, default: []].append(bundle) }
    }
  }

  /// The BUILD file and the source files of each such rule that the target needs.
  func files(behind target: BuildTarget) -> [String] {
    let bundles = target.type == .library ? [] : bundlesByMember[target.location] ?? []
    let roots = callsByLocation[target.location, default: []] + bundles
    var pending = roots.flatMap(helpers)
    var seen = Set(roots.map(ObjectIdentifier.init))
    var files: Set<String> = []
    while let call = pending.popLast() {
      guard seen.insert(ObjectIdentifier(call)).inserted else { continue }
      let items = call.arguments.values.flatMap(\.items)
      let named = labels(among: items, of: call).compactMap { Path.normalized($0.path) }
      files.insert(call.location.file)
      files.formUnion(items.filter(\.isFile).compactMap(\.text))
      files.formUnion(named.filter { rules.workspace.index.kind(at: $0) != .folder })
      pending += helpers(of: call)
    }
    return files.sorted()
  }

  /// The rules that are no module, among those that any attribute of a call names.
  private func helpers(of call: StarlarkCall) -> [StarlarkCall] {
    let labels = labels(among: call.arguments.values.flatMap(\.items), of: call)
    let named = labels.compactMap { rules.rules[$0] ?? writers[$0] }
    return named.filter { rules.moduleType(of: $0) == nil }
  }

  private func labels(among items: [StarlarkValue.Item], of call: StarlarkCall) -> [BazelLabel] {
    let texts = items.filter { !$0.isFile }.compactMap(\.text)
    return texts.compactMap { rules.workspace.label($0, in: call.package) }
  }
}
