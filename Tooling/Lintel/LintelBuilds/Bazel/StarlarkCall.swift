import LintelSupport

/// A call of a rule or a macro.
struct StarlarkCall: Sendable {
  /// Its name where it is defined, whatever `load` calls it here.
  let function: String
  /// The label of the file that it is loaded from.
  let origin: String?
  let location: Location
  let positional: [StarlarkValue]
  let arguments: [String: StarlarkValue]

  var name: String? { arguments["name"]?.text }

  func has(_ attribute: String) -> Bool { arguments[attribute] != nil }

  func items(_ attributes: String...) -> [StarlarkValue.Item] { items(attributes) }

  func items(_ attributes: [String]) -> [StarlarkValue.Item] {
    attributes.flatMap { arguments[$0]?.items ?? [] }
  }
}
