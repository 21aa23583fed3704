/// The part of the SPDX license list that `lintel` can recognize.
enum SPDX {
  static let identifiers: [String] =
    plainIdentifiers + gnuLicenses.flatMap { [$0 + "-only", $0 + "-or-later"] }

  private static let gnuLicenses: [String] = [
    "GPL-1.0", "GPL-2.0", "GPL-3.0", "LGPL-2.0", "LGPL-2.1", "LGPL-3.0", "AGPL-3.0",
  ]

  private static let plainIdentifiers: [String] = [
    "0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "BSD-4-Clause",
    "BSL-1.0", "CC0-1.0", "curl", "ISC", "MIT", "MPL-1.1", "MPL-2.0",
    "OLDAP-2.8", "OpenSSL", "Unicode-3.0", "Unlicense", "X11", "Zlib",
  ]
}
