import Foundation
import Primitives

/// The encoding of query strings and of HTML forms.
public enum Form {
  public static func encode(_ fields: [String: String]) -> String {
    fields
      .sorted { $0.key < $1.key }
      .map { name, value in "\(name.percentEncoded)=\(value.percentEncoded)" }
      .joined(separator: "&")
  }

  /// The first of two fields with one name wins.
  public static func decode(_ text: String) -> [String: String] {
    var fields: [String: String] = [:]
    for pair in text.split(separator: "&") {
      let parts = pair.replacing("+", with: " ")
        .split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        .map { $0.removingPercentEncoding ?? String($0) }
      let name = parts[0]
      if fields[name] == nil {
        fields[name] = parts.dropFirst().first ?? ""
      }
    }
    return fields
  }
}
