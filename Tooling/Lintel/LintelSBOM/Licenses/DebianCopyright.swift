import LintelManifest
import LintelSupport

/// Reads the license of a Debian package from its copyright file.
package enum DebianCopyright {
  private static let gccRuntime: String = "GPL-3.0-or-later WITH GCC-exception-3.1"

  /// By package or source package, the license of the shared library where the file gives it only in prose, or where
  /// its general entry is about the tools that come with the library.
  private static let libraryLicenses: [String: String] = [
    "glibc": "LGPL-2.1-or-later",
    "gnutls28": "LGPL-2.1-or-later",
    "keyutils": "LGPL-2.0-or-later",
    "krb5": "BSD-2-Clause AND MIT",
    "libcom-err2": "MIT",
    "libgcc-s1": gccRuntime,
    "libidn2": "LGPL-3.0-or-later OR GPL-2.0-or-later",
    "libstdc++6": gccRuntime,
    "libtasn1-6": "LGPL-2.1-or-later",
    "rtmpdump": "LGPL-2.1-or-later",
  ]

  /// Debian's names, in small letters, that are not SPDX's.
  private static let synonyms: [String: String] = [
    "expat": "MIT", "mit-x11": "X11", "bsd3": "BSD-3-Clause", "bsd2": "BSD-2-Clause", "apache-2": "Apache-2.0",
    "openldap-2.8": "OLDAP-2.8",
  ]

  static func license(of package: DebianPackage) -> LicenseExpression? {
    if let known = libraryLicenses[package.name] ?? libraryLicenses[package.sourceName] {
      return LicenseExpression(known)
    }
    // A slim container image may have left the file out.
    guard let bytes = try? Files.read("/usr/share/doc/\(package.name)/copyright") else { return nil }
    return license(in: String(decoding: bytes, as: UTF8.self))
  }

  /// The license under `Files: *`, in a file of Debian's machine-readable format.
  package static func license(in text: String) -> LicenseExpression? {
    guard text.hasPrefix("Format") else { return nil }
    for paragraph in text.lines.split(whereSeparator: { $0.trimmed.isEmpty }) {
      let field = { (name: String) -> String? in
        paragraph.first { $0.asciiLowercased.hasPrefix(name) }.map { String($0.dropFirst(name.count)).trimmed }
      }
      // The patterns may start on the line after the field's name.
      let patterns = field("files:") == "" ? paragraph.dropFirst().first?.trimmed : field("files:")
      if patterns?.split(separator: " ").contains("*") == true { return field("license:").flatMap(expression) }
    }
    return nil
  }

  /// Debian writes `GPL-2+ with OpenSSL exception`, and `A or B, and C` where SPDX has parentheses.
  private static func expression(_ text: String) -> LicenseExpression? {
    let spelled = text.replacing(" exception", with: "-exception").replacing("/", with: "-")
    let clauses = spelled.split(separator: ",").map { String($0).trimmed }
    let grouped = clauses.dropFirst().reduce(clauses.first ?? "") { before, clause in
      "(\(before)) \(clause.prefix { $0 != " " }) (\(clause.drop { $0 != " " }))"
    }
    return LicenseExpression(grouped)?.mapLicenses { .license(identifier(for: $0), exception: $1) }
  }

  private static func identifier(for name: String) -> String {
    let lowercased = name.asciiLowercased
    // Debian's GPL-2+ is GPL-2.0-or-later, and its GPL-2 is GPL-2.0-only.
    let stem = lowercased.filter { $0 != "+" }
    let gnu = stem + (stem.contains(".") ? "" : ".0") + (name.hasSuffix("+") ? "-or-later" : "-only")
    let known = SPDX.identifiers.first { [lowercased, gnu].contains($0.asciiLowercased) }
    return known ?? synonyms[lowercased] ?? "LicenseRef-" + name.replacing("+", with: "-or-later")
  }
}
