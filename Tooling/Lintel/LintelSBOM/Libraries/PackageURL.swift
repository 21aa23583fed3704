import LintelSupport

/// A purl, by which scanners look a library up.
struct PackageURL: CustomStringConvertible {
  let type: String
  /// The namespace's segments, and then the name.
  let path: [String]
  let version: String?
  var qualifiers: [String: String] = [:]

  var description: String {
    let pairs = qualifiers.sorted(on: \.key).map { "\($0.key)=\(Self.encode($0.value))" }
    let name = path.map(Self.encode).joined(separator: "/")
    let versionPart = version.map { "@" + Self.encode($0) } ?? ""
    let qualifierPart = pairs.isEmpty ? "" : "?" + pairs.joined(separator: "&")
    return "pkg:\(type)/\(name)\(versionPart)\(qualifierPart)"
  }

  /// The specification leaves a colon as it is, which matters for the epoch of a Debian version.
  private static func encode(_ text: String) -> String {
    text.percentEncoded(keeping: ":")
  }
}
