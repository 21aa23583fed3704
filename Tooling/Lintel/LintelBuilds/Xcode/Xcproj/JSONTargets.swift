import LintelSupport

/// The targets of a project.xcproj, and their build phases, which the rest of the file refers to.
struct JSONTargets: Sendable {
  typealias Phase = (target: String, kind: BuildPhaseKind)

  private var names: Set<String> = []
  private var phasesByID: [String: Phase] = [:]

  init(_ targets: [PropertyValue]) throws {
    for target in targets {
      let name = try target.requireText("name")
      guard !name.isEmpty, names.insert(name).inserted else {
        throw Failure.damaged("each target needs a name of its own", at: target.location)
      }
      for phase in try target.list("build-phases") {
        guard let id = phase["id"]?.text else { continue }
        phasesByID[id] = (name, try Self.kind(named: phase.requireText("kind"), at: phase))
      }
    }
  }

  /// The name of a target that must exist.
  func name(in value: PropertyValue) throws -> String { try existing(value.requireText(), at: value) }

  /// The build phase that a reference names, such as `App/compile-sources` or `App/copy/Embed Frameworks`.
  func phase(in value: PropertyValue) throws -> Phase {
    switch try NameReference(value) {
    case .id(let id):
      if let phase = phasesByID[id] { return phase }
      throw Failure.damaged("no build phase has the id \(id)", at: value.location)
    case .names(let names):
      guard names.count >= 2 else {
        throw Failure.damaged("a target and its build phase were expected here", at: value.location)
      }
      return (try existing(names[0], at: value), try Self.kind(named: names[1], at: value))
    }
  }

  /// The build phases that a file is in. Each is a reference, or an object with one and with further attributes.
  func memberships(of file: PropertyValue) throws -> [(phase: Phase, value: PropertyValue)] {
    try file.list("target-membership").map { (try phase(in: $0["build-phase"] ?? $0), $0) }
  }

  private func existing(_ name: String, at value: PropertyValue) throws -> String {
    if names.contains(name) { return name }
    throw Failure.unknown("target", name, among: names, at: value.location)
  }

  private static func kind(
    named name: String,
    at value: PropertyValue
  ) throws -> BuildPhaseKind {
    switch name {
    case "compile-sources", "headers": return .compiled
    case "frameworks": return .linked
    case "resources", "copy", "script", "apple-script", "java-archive", "rez": return .other
    default: throw value.unknown("build phase", name)
    }
  }
}
