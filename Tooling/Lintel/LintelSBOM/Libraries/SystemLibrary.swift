import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// What a system module links on this machine.
struct SystemLibrary {
  /// glibc has taken these into libc, so they have no shared library to link.
  private static let partsOfLibc: Set<String> = ["pthread", "dl", "rt", "util"]

  let module: Module
  /// Its shared libraries, the main one first.
  let files: [String]
  /// The names of the libraries that it links and that have no shared library here, such as static ones.
  private let namesWithoutFile: [String]
  private let linksFramework: Bool
  private let linksHere: Bool

  /// Takes the libraries that its module map and pkg-config name.
  ///
  /// - Parameter linksHere: False if the program is for another system, so that this machine can say nothing about it.
  init(_ module: Module, in index: FileIndex, linksHere: Bool) throws {
    self.module = module
    self.linksHere = linksHere
    guard linksHere else {
      files = []
      namesWithoutFile = []
      linksFramework = false
      return
    }
    let flags = Self.askPkgConfig("--libs", about: module)?.split(separator: " ") ?? []
    func values(of option: String) -> [String] {
      flags.filter { $0.hasPrefix(option) }.map { String($0.dropFirst(2)) }
    }
    let moduleMap = Path.join(module.path, "module.modulemap")
    let hasModuleMap = index.kind(at: moduleMap) == .file
    let linked = hasModuleMap ? try ModuleMap.linkedLibraries(at: moduleMap, in: index) : []
    let folders = values(of: "-L")
    let found = try (linked + values(of: "-l")).unique().map { name in
      (name: name, file: try LinkGraph.sharedLibrary(named: name, in: folders))
    }
    files = found.compactMap(\.file)
    let missing = found.filter { $0.file == nil }.map(\.name)
    namesWithoutFile = missing.filter { !Self.partsOfLibc.contains($0) }
    linksFramework = try hasModuleMap && ModuleMap.linksFramework(at: moduleMap, in: index)
  }

  /// The libraries that it links besides its shared ones. If it has no shared one, the module's own entry covers them.
  var librariesWithoutFile: [Library] {
    guard !files.isEmpty else { return [] }
    return namesWithoutFile.map { Library(generic: "lib" + $0, at: module.location) }
  }

  /// The module's own entry in the SBOM.
  ///
  /// - Parameter package: The package that installed its main shared library.
  func library(in package: DebianPackage?) throws -> Library {
    let packaging = module.packaging
    let name = packaging?.pkgConfig ?? packaging?.apt.first ?? module.name
    let packaged = package.map { Library($0, at: module.location) }
    var library = try packaged ?? unpackagedLibrary(named: name)
    library.aliases = (library.names + [name]).unique()
    library.name = packaging?.pkgConfig ?? library.name
    library.reference = module.sbomReference
    library.location = module.location
    library.needsApproval = true
    return library
  }

  private static func askPkgConfig(
    _ option: String, about module: Module
  ) -> String? {
    guard let name = module.packaging?.pkgConfig else { return nil }
    return Subprocess.answer(of: ["pkg-config", option, "--", name])
  }

  /// The entry of a module with no shared library from Debian. Its library is from Homebrew or /usr/local, is static, or
  /// has only headers.
  private func unpackagedLibrary(named name: String) throws -> Library {
    guard linksHere else { return Library(generic: name, at: module.location) }
    let packaging = module.packaging
    let apt = Array(packaging?.apt.prefix(1) ?? [])
    if files.isEmpty, let package = DebianPackage.installed(apt).first {
      return Library(package, at: module.location)
    }
    if packaging?.pkgConfig == nil, apt.isEmpty, files.isEmpty {
      guard namesWithoutFile.isEmpty, !linksFramework else {
        return Library(generic: name, at: module.location)
      }
      // A module that names no package and links nothing is part of the C library or the SDK.
      let version = Subprocess.answer(of: ["getconf", "GNU_LIBC_VERSION"]) ?? "system"
      var library = Library(generic: name, version: version, at: module.location)
      library.linksNothing = true
      return library
    }
    let version = Self.askPkgConfig("--modversion", about: module)
    guard version != nil || !files.isEmpty else {
      throw Failure(
        "cannot find the version of \(name)",
        remedy: "Install it, or correct pkg_config or apt of \(module.name).",
        at: module.location)
    }
    return Library(generic: name, version: version, at: module.location)
  }
}

extension Module {
  /// The `bom-ref` by which the SBOM refers to it.
  var sbomReference: String { "module:" + name }
}
