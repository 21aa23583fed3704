import LintelManifest
import LintelSupport

/// What a program takes from this machine: its system libraries, the Swift runtime, and all that those load.
struct NativeLibraries {
  private(set) var libraries: [Library] = []
  /// The references of the libraries that the program links directly, and not through a system module.
  private(set) var direct: [String] = []
  private var links: LinkGraph = LinkGraph()
  private var packages: [String: DebianPackage] = [:]
  /// For each shared library, the reference of the library that it is part of.
  private var references: [String: String] = [:]
  private let runtime: SwiftRuntime?

  /// - Parameter imports: What the program's code imports. Nil leaves the Swift runtime out.
  /// - Parameter binary: The built program, from which the links are read. Without it, they follow from the imports.
  init(
    of program: Module,
    systems: [SystemLibrary],
    imports: Set<String>?,
    binary: String?
  ) throws {
    runtime = imports == nil ? nil : try SwiftRuntime()
    let runtimeFiles = runtime?.files(forImports: imports ?? []) ?? []
    try links.add(systems.flatMap(\.files) + runtimeFiles)
    let expected = links.closure(of: systems.flatMap(\.files) + runtimeFiles)
    if let binary { try links.add([binary]) }
    let roots = binary.flatMap { links.needs[$0] } ?? runtimeFiles
    let files = links.closure(of: systems.flatMap(\.files) + roots)
    packages = DebianPackage.owners(of: files)

    for system in systems { try add(system) }
    for system in systems {
      for file in links.closure(of: system.files) { add(file, at: system.module.location) }
    }
    for file in files { add(file, at: program.location) }
    direct = roots.compactMap { references[$0] }
    let projects = try staticRuntimeProjects(imports: imports, binary: binary, files: files)
    for project in projects {
      guard let library = runtime?.library(for: project, at: program.location) else { continue }
      insert(library)
      direct.append(library.reference)
    }
    // A linker flag can bring in a library that no module declares.
    for file in roots where !expected.contains(file) && !isPartOfRuntime(file) {
      update(references[file]) { $0.needsApproval = true }
    }
    connect(files, systems: systems)
  }

  /// Whether the program has the Swift runtime, and there is no `swiftc` to say what that is made of.
  var lacksToolchain: Bool { runtime != nil && runtime?.version == nil }

  /// The parts of the Swift runtime that are not found through shared libraries.
  private func staticRuntimeProjects(imports: Set<String>?, binary: String?, files: [String]) throws -> [SwiftRuntime
    .Project]
  {
    guard let imports else { return [] }
    guard let binary else { return SwiftRuntime.projects(forImports: imports) }
    if files.contains(where: { SwiftRuntime.project(of: $0) != nil }) { return [] }
    let linked = try SwiftRuntime.projects(linkedInto: binary)
    return linked ?? SwiftRuntime.projects(forImports: imports)
  }

  private func isPartOfRuntime(_ file: String) -> Bool {
    if SwiftRuntime.project(of: file) != nil { return true }
    let prefixes = ["libc.", "libm.", "libstdc++.", "libgcc_s.", "ld-linux"]
    return prefixes.contains(where: Path.name(of: file).hasPrefix)
  }

  private mutating func add(_ system: SystemLibrary) throws {
    let main = system.files.first
    var library = try system.library(in: main.flatMap { packages[$0] })
    library.dependencies = system.librariesWithoutFile.map { insert($0) }
    libraries.append(library)
    if let main, references[main] == nil { references[main] = library.reference }
  }

  /// Lists the library that a file is part of, unless another of its files has done so.
  private mutating func add(_ file: String, at location: Location) {
    guard references[file] == nil else { return }
    if let project = SwiftRuntime.project(of: file), let runtime {
      references[file] = insert(runtime.library(for: project, at: location))
    } else if let package = packages[file] {
      references[file] = insert(Library(package, at: location))
    } else {
      let name = String(Path.name(of: file).split(separator: ".so").first ?? "")
      references[file] = insert(Library(generic: name, at: location))
    }
  }

  /// Adds the library unless one with its purl is listed already, and returns the reference of the listed one.
  @discardableResult
  private mutating func insert(_ library: Library) -> String {
    let known = libraries.first { $0.url.description == library.reference }
    if let known { return known.reference }
    libraries.append(library)
    return library.reference
  }

  /// Turns the links between files into dependencies between their libraries.
  private mutating func connect(_ files: [String], systems: [SystemLibrary]) {
    for file in files {
      addDependencies(of: references[file], on: links.needs[file] ?? [])
    }
    for system in systems {
      addDependencies(of: system.module.sbomReference, on: system.files)
    }
  }

  private mutating func addDependencies(
    of reference: String?, on files: [String]
  ) {
    let targets = files.compactMap { references[$0] }.filter { $0 != reference }
    update(reference) { $0.dependencies = ($0.dependencies + targets).unique() }
  }

  private mutating func update(
    _ reference: String?, _ change: (inout Library) -> Void
  ) {
    let index = libraries.firstIndex { $0.reference == reference }
    if let index { change(&libraries[index]) }
  }
}
