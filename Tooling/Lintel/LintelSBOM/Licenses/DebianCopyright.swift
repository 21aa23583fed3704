import LintelManifest
import LintelSupport

/// Reads the license of a Debian package from its copyright file.
package enum DebianCopyright {
  private static let gccRuntime: String = "GPL-3.0-or-later WITH GCC-exception-3.1"

  /// The licenses of shared libraries that cannot be read from the copyright file, by package or source package. Such a
  /// file gives the license only in prose, or its general entry is about the tools that come with the library.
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

  /// The SPDX identifier for each license that Debian names differently. The keys are in lower case.
  private static let synonyms: [String: String] = [
    "expat": "MIT",
    "mit-x11": "X11",
    "bsd3": "BSD-3-Clause",
    "bsd2": "BSD-2-Clause",
    "apache-2": "Apache-2.0",
    "openldap-2.8": "OLDAP-2.8",
  ]

  static func license(of package: DebianPackage) -> LicenseExpression? {
    let known = libraryLicenses[package.name] ?? libraryLicenses[package.sourceName]
    if let known { return LicenseExpression(known) }
    // A slim container image may have left the file out.
    let path = "/usr/share/doc/\(package.name)/copyright"
    guard let bytes = try? Files.read(path) else { return nil }
    return license(in: String(decoding: bytes, as: UTF8.self))
  }

  /// The license under `Files: *`, in a file of Debian's machine-readable format.
  package static func license(in text: String) -> LicenseExpression? {
    guard text.hasPrefix("Format") else { return nil }
    for paragraph in text.lines.split(whereSeparator: { $0.trimmed.isEmpty }) {
      func field(_ name: String) -> String? {
        let line = paragraph.first { $0.asciiLowercased.hasPrefix(name) }
        return line.map { String($0.dropFirst(name.count)).trimmed }
      }
      var patterns = field("files:")
      // The patterns may start on the line after the field's name.
      if patterns == "" { patterns = paragraph.dropFirst().first?.trimmed }
      guard patterns?.split(separator: " ").contains("*") == true else { continue }
      return field("license:").flatMap(expression)
    }
    return nil
  }

  /// Debian writes `GPL-2+ with OpenSSL exception`, and `A or B, and C` where SPDX has parentheses.
  private static func expression(_ text: String) -> LicenseExpression? {
    let hyphenated = text.replacing(" exception", with: "-exception")
    let spelled = hyphenated.replacing("/", with: "-")
    let clauses = spelled.split(separator: ",").map { String($0).trimmed }
    var grouped = clauses.first ?? ""
    for clause in clauses.dropFirst() {
      let conjunction = clause.prefix { $0 != " " }
      let operand = clause.drop { $0 != " " }
      grouped = "(\(grouped)) \(conjunction) (\(operand))"
    }
    return LicenseExpression(grouped)?.mapLicenses { name, exception in
      .license(identifier(for: name), exception: exception)
    }
  }

  private static func identifier(for name: String) -> String {
    let lowercased = name.asciiLowercased
    // Debian's GPL-2+ is GPL-2.0-or-later, and its GPL-2 is GPL-2.0-only.
    let stem = lowercased.filter { $0 != "+" }
    let versioned = stem.contains(".") ? stem : stem + ".0"
    let gnuName = versioned + (name.hasSuffix("+") ? "-or-later" : "-only")
    let spellings = [lowercased, gnuName]
    let known = SPDX.identifiers.first { spellings.contains($0.asciiLowercased) }
    if let identifier = known ?? synonyms[lowercased] { return identifier }
    return "LicenseRef-" + name.replacing("+", with: "-or-later")
  }
}
