import LintelSupport

/// A finding that is allowed until a given day.
package struct Exception: Sendable {
  package let rule: String
  package let module: String?
  package let target: String?
  package let file: Glob?
  package let reason: String
  package let until: Day
  package let location: Location
  private let modulePattern: NamePattern?
  private let targetPattern: NamePattern?

  init(_ node: Node, names: NameTables) throws {
    let fields = try Record.exception.read(node)
    let vocabulary = names.vocabulary
    location = node.location
    rule = try names.rules.name(of: fields.required("rule"))
    guard !vocabulary.unwaivable.contains(rule) else {
      throw Failure(
        "\(rule) cannot be waived",
        remedy: "Remove this exception, and fix the finding.",
        at: location)
    }
    let mayOmitModule = vocabulary.moduleless.contains(rule)
    let moduleNode = try mayOmitModule ? fields["module"] : fields.required("module")
    module = try moduleNode.map(names.modules.nameOrPattern)
    if vocabulary.aboutEdges.contains(rule) {
      target = try fields["target"].map(names.modules.nameOrPattern)
    } else {
      target = try fields.text("target")
    }
    file = try fields["file"].map { Glob(try $0.path("'file'")) }
    reason = try fields.requiredText("reason")
    let date = try fields.requiredText("until")
    guard let until = Day(date) else {
      throw Failure(
        "'\(date)' is not a day of the calendar, written year first",
        remedy: "Write it like 2027-06-30.",
        at: try fields.required("until").location)
    }
    self.until = until
    modulePattern = module.map(NamePattern.init)
    targetPattern = target.map(NamePattern.init)
  }

  /// Whether it is about this module and this target, each by name or by pattern.
  package func covers(module name: String?, target subject: String?) -> Bool {
    Self.matches(modulePattern, name) && Self.matches(targetPattern, subject)
  }

  /// An absent pattern matches anything.
  private static func matches(_ pattern: NamePattern?, _ name: String?) -> Bool {
    guard let pattern else { return true }
    guard let name else { return false }
    return name == pattern.text || pattern.matches(name)
  }
}
