import Foundation
import TestKit
import TestSupport

/// A feature's English strings, read by key from its `Localizable.xcstrings`.
///
/// The journeys import no feature, since `lintel remove` refuses one that they depend on.
struct StringCatalog {
  private struct File: Decodable {
    let strings: [String: Entry]
  }

  private struct Entry: Decodable {
    let localizations: [String: Translation]
  }

  private struct Translation: Decodable {
    let stringUnit: Unit?
    let variations: [String: [String: Translation]]?
  }

  private struct Unit: Decodable {
    let value: String
  }

  /// The feature's name, such as `Cards`.
  let feature: String

  /// The text for a key, with the values in its placeholders. It throws if the catalog lacks the key.
  subscript(key: String, values: String...) -> String {
    get throws {
      let path = "Modules/Features/Feature\(feature)/Presentation/Localizable.xcstrings"
      let data = Data(try Project.text(of: path).utf8)
      let file = try JSONDecoder().decode(File.self, from: data)
      let english = file.strings[key]?.localizations["en"]
      let plural = english?.variations?["plural"]?[values == ["1"] ? "one" : "other"]
      guard let format = (plural ?? english)?.stringUnit?.value else {
        throw Mismatch("\(path) has no English text for the key '\(key)'")
      }
      return try fill(format, with: values)
    }
  }

  /// A placeholder is `%@` or `%lld`, and may have a position and a name, as in `%2$(left)@`.
  private func fill(_ format: String, with values: [String]) throws -> String {
    var count = 0
    return try format.replacing(/%(?:(\d+)\$)?(?:\(\w+\))?(?:@|lld)/) { match in
      count += 1
      let position = match.1.flatMap { Int($0) } ?? count
      guard position <= values.count else {
        throw Mismatch("'\(format)' needs more than \(values.count) values")
      }
      return values[position - 1]
    }
  }
}

// The strings of the two features that any journey may need.
let accountsStrings: StringCatalog = StringCatalog(feature: "Accounts")
let authenticationStrings: StringCatalog = StringCatalog(feature: "Authentication")
