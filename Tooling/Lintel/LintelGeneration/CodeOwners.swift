import LintelManifest
import LintelSupport

/// The text of the generated CODEOWNERS.
package enum CodeOwners {
  static func text(for manifest: Manifest) throws -> String {
    var rules: [(path: String, line: String)] = []
    for module in manifest.modules {
      let owners = try module.owner.map { try handles(in: $0, at: module.location) } ?? []
      let folders = ((module.sources == nil ? [module.path] : []) + [module.tests?.path]).compactMap { $0 }
      let patterns =
        folders.map { ($0, $0.isEmpty ? "*" : pattern(for: $0) + "/") }
        + (module.sources ?? []).map { ($0.path, pattern(for: $0.path)) }
      rules += patterns.map { ($0, ([$1] + owners).joined(separator: " ")) }
    }
    // The last line that matches decides, so a folder comes before those inside it.
    return (["# \(GeneratedFile.notice)", ""] + rules.sorted(on: \.path).map(\.line)).text
  }

  /// The teams, users and addresses in an `owner`.
  package static func handles(in owner: String, at location: Location? = nil) throws -> [String] {
    let handles = owner.split { $0 == " " || $0 == "," }.map(String.init)
    guard handles.allSatisfy({ $0.dropLast().contains("@") && !$0.contains("#") && $0.printable == $0 }) else {
      throw Failure(
        "CODEOWNERS cannot name '\(owner)' as an owner", remedy: "Write @org/team, @user or an email address.",
        at: location)
    }
    return handles
  }

  private static func pattern(for path: String) -> String {
    "/" + Glob.escape(path).escaping { $0 == " " || $0 == "#" ? "\\\($0)" : nil }.printable
  }
}
