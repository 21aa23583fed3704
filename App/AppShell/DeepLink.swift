import Branding
import FeatureInterface
import Foundation
import Primitives

/// Links such as `bankapp://v1/accounts/42`, where the scheme is the brand's. Only the shell reads and writes them.
public enum DeepLink {
  public static let prefix: String = scheme + "v1/"

  private static let scheme: String = Brand.linkScheme + "://"

  /// A query and a fragment are dropped: a link from outside may choose a screen, but never fill it in.
  public static func destination(of link: String) throws(LinkError) -> Destination {
    let text = link.trimmingCharacters(in: .whitespacesAndNewlines).prefix { $0 != "?" && $0 != "#" }
    let parts = text.dropFirst(scheme.count).split(separator: "/")
    guard text.lowercased().hasPrefix(scheme), let version = parts.first?.lowercased() else { throw .malformed(link) }
    guard version == "v1" else {
      let isVersion = version.hasPrefix("v") && Int(version.dropFirst()) != nil
      throw isVersion ? .unsupportedVersion(version) : .malformed(link)
    }
    let path = parts.dropFirst().compactMap(decode)
    guard path.count == parts.count - 1 else { throw .malformed(link) }
    return Destination(path)
  }

  public static func link(to destination: Destination) -> String {
    prefix + destination.path.map(\.percentEncoded).joined(separator: "/")
  }

  /// A route's link, with `:name` where an id goes.
  static func template(of pattern: [String]) -> String {
    prefix + pattern.joined(separator: "/")
  }

  /// One part of a path, or nil if it cannot be an id.
  private static func decode(_ part: Substring) -> String? {
    guard let decoded = part.removingPercentEncoding else { return nil }
    // Percent decoding drops a byte order mark in some places and not in others.
    let text = String(decoded.unicodeScalars.filter { $0 != "\u{FEFF}" })
    return ["", ".", ".."].contains(text) ? nil : text
  }
}
