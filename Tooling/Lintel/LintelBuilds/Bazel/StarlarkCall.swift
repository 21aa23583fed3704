import LintelSupport

/// A call of a rule or a macro.
///
/// It is a class because it is passed around a great deal, and a struct would be copied field by field.
final class StarlarkCall: Sendable {
  /// Its name where it is defined, whatever `load` calls it here.
  let function: String
  /// The label of the file that it is loaded from.
  let origin: String?
  let location: Location
  /// The folder of the file that holds the call.
  let package: String
  let positional: [StarlarkValue]
  let arguments: [String: StarlarkValue]

  init(
    function: String,
    origin: String?,
    location: Location,
    positional: [StarlarkValue],
    arguments: [String: StarlarkValue]
  ) {
    self.function = function
    self.origin = origin
    self.location = location
    self.positional = positional
    self.arguments = arguments
    self.package = Path.parent(of: location.file)
  }

  var name: String? { arguments["name"]?.text }

  func has(_ attribute: String) -> Bool { arguments[attribute] != nil }

  func items(_ attributes: String...) -> [StarlarkValue.Item] { items(attributes) }

  func items(_ attributes: [String]) -> [StarlarkValue.Item] {
    var items: [StarlarkValue.Item] = []
    for attribute in attributes {
      guard let more = arguments[attribute]?.items else { continue }
      // Usually only one of the attributes is there, and its list then needs no copy.
      items = items.isEmpty ? more : items + more
    }
    return items
  }
}
