import LintelTestKit
import TestSupport
import Testing

struct SBOMTests {
  private struct SBOMDocument: Decodable {
    struct Component: Decodable {
      struct Entry: Decodable {
        let license: [String: String]?
        let expression: String?
      }

      let name: String
      let version: String?
      let purl: String?
      let licenses: [Entry]?

      var license: String? {
        licenses?.first.flatMap { $0.license?["id"] ?? $0.expression }
      }
    }

    let components: [Component]

    subscript(name: String) -> Component? { components.first { $0.name == name } }
  }

  private static let mit: String = """
    Permission is hereby granted, free of charge, to any person\r
    obtaining a copy of this software, to use, sublicense, and/or sell it.
    """

  /// An app for iOS with one package, so that the SBOM has nothing of this machine.
  private func app(
    _ policy: String = "",
    pinning address: String = "https://example.com/a/Plots.git"
  ) throws -> ScratchFolder {
    try ScratchFolder(files: [
      "modules.yaml": """
      version: 1
      kinds: {app: {}}
      modules: {App: {kind: app, type: executable, path: App}}

      """
        + policy,
      "App/Main.swift": "import UIKit",
      "Package.resolved":
        #"{"pins": [{"identity": "plots", "location": "\#(address)", "state": {"version": "1.2.0"}}]}"#,
    ])
  }

  /// A program for this machine that links libyaml.
  private func tool(
    _ policy: String, package: String = "{pkg_config: yaml-0.1, apt: [libyaml-dev]}", links: String = #"link "yaml""#
  ) throws -> ScratchFolder {
    let manifest = """
      version: 1
      kinds: {app: {may_depend_on: [app]}}
      modules:
        Tool: {kind: app, type: executable, path: Tool}
        CYAML: {kind: app, type: system, path: CYAML, package: \(package)}
      \(policy)
      """
    return try ScratchFolder(files: [
      "modules.yaml": manifest,
      "Tool/Main.swift": "import CYAML",
      "CYAML/module.modulemap": "module CYAML { \(links) }",
    ])
  }

  private static let addresses: [(address: String, expected: String)] = [
    ("ssh://git@Git.Example.com:7999/a/Plots.git", "swift/git.example.com/a/Plots"),
    ("git@example.com:a/Plots.git", "swift/example.com/a/Plots"),
    ("git@example.com:1024/Plots", "swift/example.com/1024/Plots"),
    // pragma: allowlist nextline secret
    ("https://me:p@ss/word@example.com:8443/a/b/Plots.git/", "swift/example.com/a/b/Plots"),
    ("https://example.com/a/Plots?token=a@b#main", "swift/example.com/a/Plots"),
    ("/Users/me/work/Plots", "generic/plots"),
    ("/Users/me@home/a:b/Plots", "generic/plots"),
    ("file:///Users/me/work/Plots.git", "generic/plots"),
    ("../work/Plots", "generic/plots"),
    ("~/work/Plots", "generic/plots"),
    ("C:/work/Plots", "generic/plots"),
    ("ssh://localhost:2222/Users/me/Plots", "generic/plots"),
    ("me@buildbox:/Users/me/work/Plots.git", "generic/plots"),
    ("buildbox:~/work/Plots.git", "generic/plots"),
    ("me@buildbox:~me/work/Plots.git", "generic/plots"),
    ("ssh://me@buildbox/~/work/Plots.git", "generic/plots"),
    ("", "generic/plots"),
  ]

  @Test(arguments: addresses)
  func aPurlHasNoPortCredentialOrLocalPath(
    address: String,
    expected: String
  ) throws {
    let run = try app(pinning: address).lintel("sbom", "App").checked()
    let sbom = try run.decoded(as: SBOMDocument.self)
    #expect(sbom.components.map(\.purl) == ["pkg:\(expected)@1.2.0"])
  }

  @Test func theTokenInTheAddressOfACarthageBinaryIsLeftOut() throws {
    let folder = try app()
    let pin = #"binary "https://example.com/Maps.json?key=hidden.a" "3.1""#
    try folder.write("Cartfile.resolved", pin)
    let run = try folder.lintel("sbom", "App").checked()
    #expect(try run.decoded(as: SBOMDocument.self)["maps"] != nil)
    #expect(!run.output.contains("hidden"))
  }

  private static let licenseTexts: [(text: String, expected: String?)] = [
    (mit, "MIT"),
    ("Apache License\n   Version 2.0, January 2004", "Apache-2.0"),
    (
      """
      Apache License, Version 2.0
      ## Runtime Library Exception to the Apache 2.0
      """,
      "Apache-2.0 WITH Swift-exception"
    ),
    ("Redistribution and use in source and binary forms … may not endorse or promote", "BSD-3-Clause"),
    (mit + "\nGNU GENERAL PUBLIC LICENSE\nVersion 3, 29 June 2007", "MIT AND GPL-3.0-only"),
    (mit + "\n\"Commons Clause\" License Condition", nil),
    ("All rights reserved.", nil),
  ]

  @Test(arguments: licenseTexts)
  func aPackagesLicenseIsReadFromItsCheckout(
    text: String,
    expected: String?
  ) throws {
    let folder = try app()
    try folder.write(".build/checkouts/Plots/License.md", text)
    let run = try folder.lintel("sbom", "App").checked()
    #expect(try run.decoded(as: SBOMDocument.self)["plots"]?.license == expected)
  }

  private static let policies: [(String, String, Int32)] = [
    ("[MIT]", "mit", 0),
    ("['BSD-*']", "BSD-3-Clause", 0),
    ("[MIT]", "GPL-3.0-only", 1),
    ("[MIT]", "GPL-3.0-only OR MIT", 0),
    ("[MIT]", "GPL-3.0-only AND MIT", 1),
    ("[MIT]", "MIT OR ISC AND Zlib", 0),
    ("[MIT]", "(MIT OR ISC) AND Zlib", 1),
    ("[Apache-2.0]", "Apache-2.0 WITH Swift-exception", 0),
    ("[GPL-3.0-only WITH X]", "GPL-3.0-only WITH X", 0),
    ("[GPL-3.0-only WITH X]", "GPL-3.0-only", 1),
    ("[]", "MIT", 1),
    ("[MIT]", "MIT or", 2),
    ("[MIT]", "Apache 2.0", 2),
    ("[MIT OR ISC]", "MIT", 2),
  ]

  @Test(arguments: policies)
  func aLicenseIsHeldToThePolicy(
    approved: String,
    license: String,
    status: Int32
  ) throws {
    let policy = """
      approved_licenses: \(approved)
      library_licenses: {'Plo*': \(license)}
      """
    let run = try app(policy).lintel("sbom", "App")
    #expect(run.status == status)
    #expect(run.errors.contains("[unapproved-license]") == (status == 1))
  }

  @Test func anUnknownLicenseFailsOnlyUnderAPolicy() throws {
    #expect(try app().lintel("sbom", "App").status == 0)
    let run = try app("approved_licenses: ['*']").lintel("sbom", "App")
    #expect(run.status == 1)
    let finding = "the license of plots 1.2.0 is not known [unknown-license]"
    #expect(run.errors.contains(finding))
  }

  @Test(arguments: ["README", "Missing"])
  func aBinaryThatIsNoProgramIsRefused(name: String) throws {
    let folder = try app()
    try folder.write("README", "Hello")
    let run = folder.lintel("sbom", "App", "--binary", name)
    #expect(run.status == 2)
    #expect(run.errors.contains(name))
  }

  #if os(Linux)
    @Test(arguments: [
      ("{pkg_config: yaml-0.1, apt: [libyaml-dev]}", "yaml-0.1", Int32(0)),
      ("{apt: [libyaml-dev]}", "libyaml-dev", 0),
      ("{}", "CYAML", 0),
      ("{pkg_config: yaml-0.1}", "libyaml-0-2", 0),
      ("{pkg_config: yaml-0.1}", "libc6", 1),
    ])
    func onlyADeclaredLibraryNeedsApproval(
      package: String,
      approved: String,
      status: Int32
    ) throws {
      let policy = "approved_libraries: [\(approved)]"
      let run = try tool(policy, package: package).lintel("sbom", "Tool")
      #expect(run.status == status)
      #expect(run.output.contains("/libyaml-0-2@"))
      #expect(run.output.contains("upstream=libyaml"))
      #expect(run.output.contains("/libc6@"))
      #expect(run.output.contains("swiftlang/swift@"))
      #expect(!run.output.contains("libyaml-dev"))
    }

    @Test(
      arguments: [
        (#"link "vendorcrypto""#, "{}", "the license of CYAML is not known"),
        (#"link framework "Vendor""#, "{}", "the license of CYAML is not known"),
        (#"link "yaml" link "vendorcrypto""#, "{}", "the license of libvendorcrypto is not known"),
        (#"link "vendorcrypto""#, "{CYAML: SSPL-1.0}", "is under SSPL-1.0"),
        ("", "{CYAML: SSPL-1.0}", "is under SSPL-1.0"),
        ("", "{}", nil),
        (#"link "pthread""#, "{}", nil),
      ] as [(String, String, String?)])
    func onlyAModuleThatLinksNothingNeedsNoLicense(
      links: String,
      licenses: String,
      finding: String?
    ) throws {
      let policy = """
        approved_licenses: [MIT, Apache-2.0, '*GPL-*']
        library_licenses: \(licenses)
        """
      let run = try tool(policy, package: "{}", links: links).lintel("sbom", "Tool")
      #expect(run.status == (finding == nil ? 0 : 1))
      #expect(finding.map { run.errors.contains($0) } ?? run.errors.isEmpty)
    }

    @Test func aModuleWithNoSharedLibraryHasAVersionAndAPurl() throws {
      let glibc = try Program.run(["getconf", "GNU_LIBC_VERSION"]).lines[0]
      let linksNothing = try tool("", package: "{}", links: "")
      let sbom = try linksNothing.lintel("sbom", "Tool").decoded(as: SBOMDocument.self)
      let headers = sbom["CYAML"]
      #expect(headers?.version == glibc)
      let encodedVersion = glibc.replacing(" ", with: "%20")
      #expect(headers?.purl == "pkg:generic/CYAML@" + encodedVersion)

      let folder = try tool("", package: "{}", links: #"link "vendorcrypto""#)
      let run = folder.lintel("sbom", "Tool")
      let vendored = try run.decoded(as: SBOMDocument.self)["CYAML"]
      #expect(vendored?.version == "unknown")
      #expect(vendored?.purl == "pkg:generic/CYAML")
    }

    @Test func theLicensePolicyHoldsForTheRuntimeAndIndirectLibraries() throws {
      let policy = "approved_licenses: [MIT, 'GPL-3.0-or-later WITH GCC-exception-3.1']"
      let run = try tool(policy).lintel("sbom", "Tool")
      let findings = run.errors.split(separator: "error: ").dropFirst()
      let named = findings.map { $0.prefix { $0 != " " } }
      #expect(named.sorted() == ["libc6", "swift", "swift-corelibs-libdispatch"])
    }
  #endif
}
