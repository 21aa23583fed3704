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
  /// What it links that has no shared library here, as a static one has not.
  private let namesWithoutFile: [String]
  private let linksFramework: Bool

  /// Takes the libraries that its module map and pkg-config name.
  init(_ module: Module, in index: FileIndex) throws {
    self.module = module
    let answer = module.packaging?.pkgConfig.flatMap { Subprocess.answer(of: ["pkg-config", "--libs", "--", $0]) }
    let flags = answer?.split(separator: " ") ?? []
    let values = { (option: String) in flags.filter { $0.hasPrefix(option) }.map { String($0.dropFirst(2)) } }
    let moduleMap = Path.join(module.path, "module.modulemap")
    let hasModuleMap = index.kind(at: moduleMap) == .file
    let linked = hasModuleMap ? try ModuleMap.linkedLibraries(at: moduleMap, in: index) : []
    let found = try (linked + values("-l")).unique().map { name in
      (name: name, file: try LinkGraph.sharedLibrary(named: name, in: values("-L")))
    }
    files = found.compactMap(\.file)
    namesWithoutFile = found.filter { $0.file == nil && !Self.partsOfLibc.contains($0.name) }.map(\.name)
    linksFramework = hasModuleMap ? try ModuleMap.linksFramework(at: moduleMap, in: index) : false
  }

  /// What it links beside its shared libraries. If it has none of those, the module's own entry stands for these.
  var librariesWithoutFile: [Library] {
    files.isEmpty ? [] : namesWithoutFile.map { Library(generic: "lib" + $0, at: module.location) }
  }

  /// - Parameter package: What installed its main shared library.
  func library(in package: DebianPackage?) throws -> Library {
    let packaging = module.packaging
    let name = packaging?.pkgConfig ?? packaging?.apt.first ?? module.name
    var library = try package.map { Library($0, at: module.location) } ?? unpackagedLibrary(named: name)
    library.aliases = (library.names + [name]).unique()
    library.name = packaging?.pkgConfig ?? library.name
    library.reference = module.sbomReference
    library.location = module.location
    library.needsApproval = true
    return library
  }

  /// For a module with no shared library of Debian's: one from Homebrew or /usr/local, a static one, or only headers.
  private func unpackagedLibrary(named name: String) throws -> Library {
    let packaging = module.packaging
    let apt = Array(packaging?.apt.prefix(1) ?? [])
    if files.isEmpty, let package = DebianPackage.installed(apt).first { return Library(package, at: module.location) }
    if packaging?.pkgConfig == nil, apt.isEmpty, files.isEmpty {
      guard namesWithoutFile.isEmpty, !linksFramework else { return Library(generic: name, at: module.location) }
      // A module that names no package and links nothing is part of the C library or the SDK.
      let version = Subprocess.answer(of: ["getconf", "GNU_LIBC_VERSION"]) ?? "system"
      var library = Library(generic: name, version: version, at: module.location)
      library.linksNothing = true
      return library
    }
    let version = packaging?.pkgConfig.flatMap { Subprocess.answer(of: ["pkg-config", "--modversion", "--", $0]) }
    guard version != nil || !files.isEmpty else {
      throw Failure(
        "cannot find the version of \(name)", remedy: "Install it, or correct pkg_config or apt of \(module.name).",
        at: module.location)
    }
    return Library(generic: name, version: version, at: module.location)
  }
}

extension Module {
  /// Its `bom-ref`.
  var sbomReference: String { "module:" + name }
}
