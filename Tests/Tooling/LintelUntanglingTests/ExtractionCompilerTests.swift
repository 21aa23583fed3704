import LintelTestKit
import Primitives
import TestSupport
import Testing

/// The compiler judges what `lintel extract` makes of this project's own code.
struct ExtractionCompilerTests {
  private struct Listing: Decodable {
    struct Entry: Decodable {
      let name: String
      let dependencies: [String]?
    }

    let modules: [Entry]?
    let candidates: [Entry]?
  }

  private static let kernel: [String] = [
    "ReleaseVersion", "Primitives", "Localization", "ServiceErrors", "Queries", "Operations", "Forms", "DomainMoney",
  ]

  @Test func flattenedModulesComeBackAndPassTheirTests() throws {
    let names = Self.kernel + ["DomainCard", "DomainInvestment", "DesignTokens", "DesignSystem"]
    let project = try FlattenedProject(names, isPackage: true)
    let repo = project.repo

    let folders = try repo.lintel("graph", "--format", "json").decoded(as: Listing.self).modules ?? []
    for name in names {
      #expect(folders.first { $0.name == name }?.dependencies.map(Set.init) == project.dependencies[name], "\(name)")
    }

    let order = try repo.lintel("extract", "--format", "json").decoded(as: Listing.self).candidates ?? []
    #expect(order.map(\.name).sorted() == names.sorted())
    for folder in order { try repo.lintel("extract", folder.name).checked() }
    #expect(try repo.findings("--strict").map(\.message) == [])
    #expect(try Array(FlattenedProject.sources(in: repo["Sources"]).keys) == ["Flat/Root.swift"])
    let sources = try FlattenedProject.sources(in: repo["Modules"])
    #expect(sources.values.flatMap(FlattenedProject.accessWords).count <= project.accessWordCount)

    let run = try Program.run(["swift", "test", "--package-path", repo.path, "--disable-xctest"])
    #expect(run.status == 0, "\(run.output.suffix(3000))\(run.errors.suffix(3000))")
    #expect(run.output.contains(/Test run with \d\d+ tests/))
  }

  /// No module shares a package with another here, so each needs `public`.
  @Test(arguments: [1, 2])
  func randomFilesBuildAfterEachExtraction(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let repo = try FlattenedProject(Self.kernel, isPackage: false).repo
    let products = try ScratchFolder()
    for name in (1...4).map({ "Part\($0)" }) {
      let paths = try FlattenedProject.sources(in: repo["Sources/Flat"]).keys.filter { $0.contains("/") }
      let path = "Sources/Flat/" + random.pick(paths.sorted())
      try repo.lintel("extract", path, "--with-needs", "--to", name).checked()
      for (module, folder) in [(name, "Modules/" + name), ("Flat", "Sources/Flat")] {
        let run = try compile(module, in: repo[folder], to: products)
        try #require(run.status == 0, "after \(path): \(run.errors.prefix(3000))")
      }
    }
  }

  private func compile(_ module: String, in folder: String, to products: ScratchFolder) throws -> Outcome {
    let files = try FlattenedProject.sources(in: folder).keys.map { folder + "/" + $0 }
    let options = ["-swift-version", "6", "-parse-as-library", "-wmo", "-I", products.path]
    let output = ["-module-name", module, "-emit-module-path", products[module + ".swiftmodule"]]
    return try Program.run(["swiftc"] + options + output + files)
  }
}
