import LintelTestKit
import TestSupport
import Testing

struct GeneratedSizeTests {
  @Test func syncWritesNothingIfAFileWouldBeTooLargeToCheck() throws {
    // Each use of the anchor adds a mebibyte to Package.swift.
    let modules = (1...33).map { "  C\($0): {kind: a, type: system, path: C\($0), package: {pkg_config: *long}}" }
    let manifest = """
      version: 1
      x-long: &long \(String(repeating: "a", count: 1 << 20))
      generate: {package: {name: X}}
      kinds: {a: {}}
      modules:
      \(modules.joined(separator: "\n"))
      """
    let folder = try ScratchFolder(files: ["modules.yaml": manifest])
    for number in 1...33 { try folder.write("C\(number)/module.modulemap", "") }
    let run = folder.lintel("sync")
    #expect(run.status == 2)
    #expect(run.errors.contains(/Package.swift would have \d+ bytes, over the limit of 32 MiB/))
    #expect(!folder.has("Package.swift"))
  }
}
