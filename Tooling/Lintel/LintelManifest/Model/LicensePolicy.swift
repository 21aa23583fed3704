import LintelSupport

/// Which licenses a program's libraries may have, and the licenses that the team has looked up itself.
package struct LicensePolicy: Sendable {
  /// In lower case. Nil allows any.
  private let approved: [NamePattern]?
  private let declared: [(library: NamePattern, license: LicenseExpression)]

  init(_ fields: Fields) throws {
    approved = try fields.list("approved_licenses") { node in
      let text = try node.text("an item of 'approved_licenses'")
      switch LicenseExpression(text) {
      case .all, .any:
        throw Failure(
          "'\(text)' is more than one license",
          remedy: "Make each an item of its own.",
          at: node.location)
      case let single:
        return NamePattern((single?.description ?? text).asciiLowercased)
      }
    }
    declared = try fields.entries("library_licenses").map { entry in
      let text = try entry.value.text("the license of \(entry.key)")
      guard let license = LicenseExpression(text) else {
        throw Failure(
          "'\(text)' is not an SPDX expression",
          remedy: "Write it like MIT, 'MIT OR Apache-2.0' or LicenseRef-Vendor.",
          at: entry.value.location)
      }
      return (NamePattern(entry.key.asciiLowercased), license)
    }
  }

  /// The first entry of `library_licenses` that fits any of a library's names.
  package func declaredLicense(for names: [String]) -> LicenseExpression? {
    let match = declared.first { entry in
      names.contains { entry.library.matches($0.asciiLowercased) }
    }
    return match?.license
  }

  /// A license that is not known is never approved.
  package func allows(_ license: LicenseExpression?) -> Bool {
    guard let approved else { return true }
    return license?.isSatisfied(by: approved) == true
  }
}
