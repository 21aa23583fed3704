import LintelSupport

/// One entry under `discover`.
package struct DiscoverEntry: Sendable {
  package let system: BuildSystem
  /// A path or pattern, relative to the repository root.
  package let pattern: String
  /// For `folders`: the name of each module, with the pattern's placeholders.
  package var name: String?
  /// For `folders`: the type of each module.
  package var type: ModuleType?
  /// For `folders`: the target that each folder is a part of.
  package var partOf: String?
  package let location: Location

  package init(
    system: BuildSystem,
    pattern: String,
    at location: Location = Location(Manifest.fileName)
  ) {
    self.system = system
    self.pattern = pattern
    self.location = location
  }

  init(_ node: Node) throws {
    let fields = try Record.discovery.read(node)
    let systems = BuildSystem.allCases.filter { fields.has($0.rawValue) }
    guard systems.count == 1 else {
      let choices = BuildSystem.allCases.map(\.rawValue).listed("or")
      throw Failure(
        "an entry of 'discover' names one of \(choices)",
        remedy: "Give each an entry of its own, such as '- xcode: App.xcodeproj'.",
        at: node.location)
    }
    let key = systems[0].rawValue
    let pattern = try fields.required(key).path("'\(key)'")
    self.init(system: systems[0], pattern: pattern, at: node.location)
    let captured = Placeholders.words(in: pattern)
    name = try fields["name"]?.template("'name'", using: captured)
    type = try fields["type"]?.choice("type")
    partOf = try fields.text("part_of")
    guard system == .folders || (name == nil && type == nil && partOf == nil) else {
      throw Failure(
        "only 'folders' takes a name, a type or 'part_of'",
        remedy: "Remove it, or override the module under 'modules'.",
        at: node.location)
    }
  }

  /// The entry as modules.yaml has it.
  package var text: String {
    var fields = ["\(system.rawValue): \(YAML.scalar(Path.display(pattern)))"]
    if let name { fields.append("name: \(YAML.scalar(name))") }
    if let type { fields.append("type: \(type.rawValue)") }
    if let partOf { fields.append("part_of: \(YAML.scalar(partOf))") }
    return fields.count == 1 ? fields[0] : "{\(fields.joined(separator: ", "))}"
  }
}

extension Node {
  /// A text whose placeholders are all among those that a pattern captures.
  func template(_ what: String, using captured: [String]) throws -> String {
    if case .map(let pairs) = value, pairs.count == 1, pairs[0].value.isNull {
      throw Failure(
        "YAML reads {\(pairs[0].key)} as a map",
        remedy: "Put the value in double quotes.",
        at: location)
    }
    let text = try text(what)
    let unknown = Placeholders.words(in: text).first { !captured.contains($0) }
    guard let unknown else { return text }
    throw Failure(
      "\(what) uses {\(unknown)}, which no pattern of this entry captures",
      remedy: "Put {\(unknown)} in the pattern, in place of a name or a part of one.",
      at: location)
  }
}
