import Primitives

/// A step could not be taken, or a screen is not as expected.
public struct Mismatch: Error, CustomStringConvertible {
  public let description: String

  public init(_ description: String) { self.description = description }
}

/// Stands for any text inside an expected one, as in `common.savedAs(anyText)`.
public let anyText: String = "<any>"

/// An app that a test drives with the steps of a script.
@MainActor
public protocol ScriptDrivable {
  /// All that the screen shows.
  var text: [String] { get }
  func take(_ verb: String, _ name: String, _ text: String) async throws
}

extension ScriptDrivable {
  /// Takes steps such as `open cards; press card-1`, and throws unless the screen then shows each expected text.
  public func run(
    _ steps: String,
    expecting wanted: String...,
    not unwanted: String...,
    line: Int = #line
  ) async throws {
    for step in steps.split(separator: "; ") {
      let words = step.split(separator: " ", maxSplits: 2).map(String.init) + ["", ""]
      do {
        try await take(words[0], words[1], words[2])
      } catch {
        throw Mismatch("line \(line): '\(step)' failed: \(error) on \(text)")
      }
    }
    for part in wanted where !shows(part) { throw Mismatch("line \(line): '\(part)' is not in \(text)") }
    for part in unwanted where shows(part) { throw Mismatch("line \(line): '\(part)' is in \(text)") }
  }

  /// Neighbouring texts are joined by ` | `.
  public func shows(_ part: String) -> Bool {
    var rest = text.joined(separator: " | ").normalizedForInput[...]
    for piece in part.normalizedForInput.split(separator: anyText) {
      guard let found = rest.firstRange(of: piece) else { return false }
      rest = rest[found.upperBound...]
    }
    return true
  }

  /// The text that follows a label.
  public func value(after label: String) throws -> String {
    guard let value = text.drop(while: { $0 != label }).dropFirst().first else {
      throw Mismatch("'\(label)' is not in \(text)")
    }
    return value
  }
}
