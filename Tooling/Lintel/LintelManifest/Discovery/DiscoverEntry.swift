import LintelSupport

/// One entry under `discover`.
package struct DiscoverEntry: Sendable {
  package let system: BuildSystem
  /// From the root.
  package let pattern: String
  /// For `folders`: the name of each module, with the pattern's placeholders.
  package var name: String?
  /// For `folders`: the type of each module.
  package var type: ModuleType?
  package let location: Location

  package init(system: BuildSystem, pattern: String, at location: Location = Location(Manifest.fileName)) {
    self.system = system
    self.pattern = pattern
    self.location = location
  }

  init(_ node: Node) throws {
    let fields = try Record.discovery.read(node)
    let systems = BuildSystem.allCases.filter { fields.has($0.rawValue) }
    guard systems.count == 1 else {
      throw Failure(
        "an entry of 'discover' names one of \(BuildSystem.allCases.map(\.rawValue).listed("or"))",
        remedy: "Give each an entry of its own, such as '- xcode: App.xcodeproj'.", at: node.location)
    }
    let key = systems[0].rawValue
    self.init(system: systems[0], pattern: try fields.required(key).path("'\(key)'"), at: node.location)
    name = try fields["name"]?.template("'name'", using: Placeholders.words(in: pattern))
    type = try fields["type"]?.choice("type")
    guard system == .folders || (name == nil && type == nil) else {
      throw Failure(
        "only 'folders' takes a name or a type", remedy: "Remove it, or override the module under 'modules'.",
        at: node.location)
    }
  }

  /// The entry as modules.yaml has it.
  package var text: String {
    let first = "\(system.rawValue): \(YAML.scalar(Path.display(pattern)))"
    let rest = [name.map { "name: \(YAML.scalar($0))" }, type.map { "type: \($0.rawValue)" }].compactMap { $0 }
    return rest.isEmpty ? first : "{\(([first] + rest).joined(separator: ", "))}"
  }
}

extension Node {
  /// A text whose placeholders are all among those that a pattern captures.
  func template(_ what: String, using captured: [String]) throws -> String {
    if case .map(let pairs) = value, pairs.count == 1, pairs[0].value.isNull {
      throw Failure("YAML reads {\(pairs[0].key)} as a map", remedy: "Put the value in double quotes.", at: location)
    }
    let text = try text(what)
    guard let unknown = Placeholders.words(in: text).first(where: { !captured.contains($0) }) else { return text }
    throw Failure(
      "\(what) uses {\(unknown)}, which no pattern of this entry captures",
      remedy: "Put {\(unknown)} in the pattern, in place of a name or a part of one.", at: location)
  }
}
