import FeatureKit
import Foundation
import SharedKernel

/// Why a link leads nowhere.
public enum LinkError: Error, Equatable, CustomStringConvertible {
  case malformed(String)
  case unsupportedVersion(String)
  case noSuchScreen(String)

  public var description: String {
    switch self {
    case .malformed(let link): "'\(link)' is not a link of this app. Write it like \(DeepLink.prefix)accounts."
    case .unsupportedVersion(let version): "this app reads links of version v1, not '\(version)'."
    case .noSuchScreen(let link): "no screen has the link \(link). 'bankapp routes' lists them."
    }
  }
}

/// Links such as `bankapp://v1/accounts/42`. Only the shell reads and writes them.
public enum DeepLink {
  public static let prefix: String = "bankapp://v1/"

  /// A query and a fragment are dropped: a link from outside may choose a screen, but never fill it in.
  public static func destination(of link: String) throws(LinkError) -> Destination {
    let text = link.trimmingCharacters(in: .whitespacesAndNewlines).prefix { $0 != "?" && $0 != "#" }
    let scheme = "bankapp://"
    let parts = text.dropFirst(scheme.count).split(separator: "/")
    guard text.lowercased().hasPrefix(scheme), let version = parts.first?.lowercased() else { throw .malformed(link) }
    guard version == "v1" else {
      throw version.hasPrefix("v") && Int(version.dropFirst()) != nil ? .unsupportedVersion(version) : .malformed(link)
    }
    // Decoding drops a byte order mark in some places and not in others.
    let path = parts.dropFirst().compactMap {
      $0.removingPercentEncoding.map { String($0.unicodeScalars.filter { $0 != "\u{FEFF}" }) }
    }
    guard path.count == parts.count - 1, !path.contains(where: { $0.isEmpty || $0 == "." || $0 == ".." }) else {
      throw .malformed(link)
    }
    return Destination(path)
  }

  public static func link(to destination: Destination) -> String {
    prefix + destination.path.map(\.percentEncoded).joined(separator: "/")
  }
}
