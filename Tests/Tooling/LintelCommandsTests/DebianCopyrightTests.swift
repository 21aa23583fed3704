import LintelManifest
import LintelSBOM
import Testing

struct DebianCopyrightTests {
  @Test(arguments: [
    ("Expat", "MIT"), ("BSD-3-clause or GPL-2", "BSD-3-Clause OR GPL-2.0-only"), ("LGPL-2.1+", "LGPL-2.1-or-later"),
    ("GPL-2+ with OpenSSL exception", "GPL-2.0-or-later WITH OpenSSL-exception"),
    ("Zlib or ISC, and curl", "(Zlib OR ISC) AND curl"), ("public-domain", "LicenseRef-public-domain"),
  ])
  func debiansNamesBecomeThoseOfSPDX(written: String, expected: String) {
    let text =
      "Format: 1.0\n\nFiles: debian/*\nLicense: GPL-3\n\nFiles:\n *\nCopyright: 2020\nLicense: \(written)\n Text"
    #expect(DebianCopyright.license(in: text)?.description == expected)
  }

  @Test func proseGivesNoLicense() {
    #expect(DebianCopyright.license(in: "This package was made in 2004.\n\nFiles: *\nLicense: MIT") == nil)
  }
}
