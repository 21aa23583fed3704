import LintelTestKit
import TestSupport
import Testing

/// Mistakes in this repository that Linux builds, and that break a build for a Mac or an iPhone.
struct ApplePlatformTests {
  private struct Graph: Decodable {
    struct Module: Decodable {
      let name: String
      let dependencies: [String]
    }

    let modules: [Module]
  }

  /// The modules of Linux's toolchain that Apple's SDKs lack.
  private static let linuxModules: Set<Substring> = [
    "FoundationEssentials", "FoundationInternationalization", "FoundationNetworking",
    "FoundationXML", "Glibc", "Musl", "SwiftGlibc",
  ]

  @Test(arguments: [
    ("import Glibc", 1),
    ("@preconcurrency public import struct FoundationEssentials.Data", 1),
    ("#if DEBUG\n  import Glibc\n#endif", 1),
    ("#if canImport(Darwin)\n  import Darwin\n#else\n  import Glibc\n#endif\nimport Musl", 1),
    ("#if os(Linux)\n  import Glibc\n#endif", 0),
  ])
  func anImportNeedsAConditionOnThePlatform(source: String, unguarded: Int) {
    #expect(Self.unguardedImports(in: source).count == unguarded)
  }

  @Test func noFileImportsAModuleOfLinuxOnEveryPlatform() throws {
    for file in try Project.swiftFiles() {
      let source = try Project.text(of: String(file.dropFirst(Project.root.count + 1)))
      #expect(Self.unguardedImports(in: source) == [], "Put it under #if canImport in \(file).")
    }
  }

  /// SwiftPM asks the Mac's pkg-config even in a build for iOS, and would link what Homebrew has built for the Mac.
  @Test func theAppTakesItsCLibrariesFromTheSDK() throws {
    let run = try ScratchFolder().lintel("graph", "--format", "json", "--root", Project.root)
    let modules = try run.decoded(as: Graph.self).modules
    var reached: Set<String> = []
    var pending = ["BankComposition"]
    while let name = pending.popLast() {
      guard reached.insert(name).inserted else { continue }
      pending += modules.first { $0.name == name }?.dependencies ?? []
    }
    let declaration = /\.systemLibrary\(\s*name: "(\w+)"([^)]*)/
    let libraries = try Project.text(of: "Package.swift").matches(of: declaration)
    let linked = libraries.filter { reached.contains(String($0.1)) }
    #expect(linked.map(\.1) == ["CSQLite"])
    #expect(!linked.contains { $0.2.contains("pkgConfig") })
  }

  /// The formatter indents an import by at most one `#if`, so a line further in is part of a string.
  private static func unguardedImports(in source: String) -> [Substring] {
    let importLine = /(?:  )?(?:[@\w]+ )*?import (?:[a-z]+ )?(\w+)/
    var isGuarded = false
    var unguarded: [Substring] = []
    for line in source.utf8.split(separator: UInt8(ascii: "\n")).map({ Substring($0) }) {
      if line.hasPrefix("#if ") {
        isGuarded = line.contains("canImport(") || line.contains("os(")
      } else if line.hasPrefix("#endif") {
        isGuarded = false
      } else if !isGuarded, !line.hasPrefix("   "), line.contains("import ") {
        let module = line.prefixMatch(of: importLine)?.1 ?? ""
        if linuxModules.contains(module) { unguarded.append(line) }
      }
    }
    return unguarded
  }
}
