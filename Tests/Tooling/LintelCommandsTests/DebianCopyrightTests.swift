import LintelManifest
import LintelSBOM
import Testing

struct DebianCopyrightTests {
  private static let names: [(written: String, expected: String)] = [
    ("Expat", "MIT"),
    ("BSD-3-clause or GPL-2", "BSD-3-Clause OR GPL-2.0-only"),
    ("LGPL-2.1+", "LGPL-2.1-or-later"),
    ("GPL-2+ with OpenSSL exception", "GPL-2.0-or-later WITH OpenSSL-exception"),
    ("Zlib or ISC, and curl", "(Zlib OR ISC) AND curl"),
    ("public-domain", "LicenseRef-public-domain"),
  ]

  @Test(arguments: names)
  func debiansNamesBecomeThoseOfSPDX(written: String, expected: String) {
    let text = """
      Format: 1.0

      Files: debian/*
      License: GPL-3

      Files:
       *
      Copyright: 2020
      License: \(written)
       Text
      """
    #expect(DebianCopyright.license(in: text)?.description == expected)
  }

  @Test func proseGivesNoLicense() {
    let prose = "This package was made in 2004.\n\nFiles: *\nLicense: MIT"
    #expect(DebianCopyright.license(in: prose) == nil)
  }
}
