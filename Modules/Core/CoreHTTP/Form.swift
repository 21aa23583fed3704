import Foundation
import SharedKernel

/// The encoding of query strings and of HTML forms.
public enum Form {
  public static func encode(_ fields: [String: String]) -> String {
    fields.sorted { $0.key < $1.key }.map { "\($0.percentEncoded)=\($1.percentEncoded)" }.joined(separator: "&")
  }

  /// The first of two fields with one name wins.
  public static func decode(_ text: String) -> [String: String] {
    let pairs = text.split(separator: "&").map { pair in
      let parts = pair.replacing("+", with: " ").split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        .map { $0.removingPercentEncoding ?? String($0) }
      return (parts[0], parts.dropFirst().first ?? "")
    }
    return Dictionary(pairs) { first, _ in first }
  }
}
