import LintelManifest
import LintelSupport

/// The libraries of the Swift toolchain on this machine, which a program has linked in or loads.
struct SwiftRuntime {
  /// One of the open-source projects that the libraries are built from.
  struct Project: Sendable {
    let name: String
    /// How the names of its shared libraries start.
    let filePrefixes: [String]
    /// The imports that bring it in. The list is empty for a project that every program has.
    var imports: [String] = []
    /// How some of its symbols start, in a program that has it linked statically.
    var symbolPrefix: String?
    var license: LicenseExpression = SwiftRuntime.license
  }

  /// What `swiftc -print-target-info` prints.
  private struct TargetInfo: Decodable {
    struct Paths: Decodable {
      let runtimeLibraryPaths: [String]?
    }

    let compilerVersion: String?
    let paths: Paths?

    init(json: String) throws {
      guard let info = try? JSON.decode(Self.self, from: json.utf8) else {
        throw Failure(
          "cannot read what 'swiftc -print-target-info' prints",
          remedy: "Run it, and check the toolchain on the PATH.")
      }
      self = info
    }
  }

  private static let license: LicenseExpression = .license("Apache-2.0", exception: "Swift-exception")
  private static let foundation: [String] = ["Foundation", "FoundationNetworking", "FoundationXML"]

  private static let projects: [Project] = [
    Project(name: "swift", filePrefixes: ["libswift"]),
    Project(
      name: "swift-corelibs-libdispatch",
      filePrefixes: ["libdispatch.", "libBlocksRuntime."]),
    Project(
      name: "swift-foundation",
      filePrefixes: ["libFoundationEssentials.", "libFoundationInternationalization."],
      imports: foundation + ["FoundationEssentials", "FoundationInternationalization"],
      symbolPrefix: "$s20FoundationEssentials4DataV"),
    Project(
      name: "swift-corelibs-foundation",
      filePrefixes: foundation.map { "lib\($0)." },
      imports: foundation,
      symbolPrefix: "$s10Foundation8NSObjectC"),
    Project(
      name: "swift-foundation-icu", filePrefixes: ["lib_FoundationICU."],
      imports: foundation + ["FoundationInternationalization"], symbolPrefix: "icudt",
      license: .all([license, .license("Unicode-3.0")])),
  ]

  /// Nil if there is no toolchain on the PATH.
  let version: String?
  private let folders: [String]

  init() throws {
    let info = try Subprocess.answer(of: ["swiftc", "-print-target-info"]).map {
      try TargetInfo(json: $0)
    }
    // It reads `Swift version 6.3.1 (swift-6.3.1-RELEASE)`, with a vendor's name before it or not.
    let words = info?.compilerVersion?.split(separator: " ") ?? []
    version = words.drop { $0 != "version" }.dropFirst().first.map(String.init)
    folders = info?.paths?.runtimeLibraryPaths ?? []
  }

  /// The shared libraries that code with these imports loads.
  func files(forImports imports: Set<String>) -> [String] {
    let foundationModules = imports.filter { $0.hasPrefix("Foundation") }.sorted()
    let modules = ["swiftCore", "swift_Concurrency"] + foundationModules
    return folders.flatMap { folder in
      modules.compactMap { Files.realPath(Path.join(folder, "lib\($0).so")) }
    }
  }

  static func project(of file: String) -> Project? {
    projects.first { $0.filePrefixes.contains(where: Path.name(of: file).hasPrefix) }
  }

  static func projects(forImports imports: Set<String>) -> [Project] {
    projects.filter { $0.imports.isEmpty || !imports.isDisjoint(with: $0.imports) }
  }

  /// What a program has linked statically, or nil if it has been stripped of the symbols that would tell.
  static func projects(linkedInto binary: String) throws -> [Project]? {
    let symbols = try Subprocess.run(["nm", "--defined-only", "--no-sort", binary]).output
    guard !symbols.isEmpty else { return nil }
    guard symbols.mentions(" swift_retain\n") else { return [] }
    return projects.filter { project in
      guard let prefix = project.symbolPrefix else { return true }
      return symbols.mentions(" " + prefix)
    }
  }

  func library(for project: Project, at location: Location) -> Library {
    // A toolchain calls itself 6.3, and advisories compare versions of three numbers.
    let full = version.map { $0.versionNumbers?.count == 2 ? $0 + ".0" : $0 }
    let path = ["github.com", "swiftlang", project.name]
    let url = PackageURL(type: "swift", path: path, version: full)
    var library = Library(name: project.name, url: url, at: location)
    library.license = project.license
    return library
  }
}
