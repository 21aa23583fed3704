import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling

/// The `@_exported import` that keeps a library's public API whole when part of it goes to another module.
struct HostReExport {
  private static let fileName: String = "Exports.swift"

  let path: String
  private let module: String
  private let host: Module
  /// The file that gets the import. Nil if it is a new one.
  private let file: OutlinedFile?

  init(of module: String, by host: Module, leaving moved: [OutlinedFile], in index: SymbolIndex) throws {
    self.module = module
    self.host = host
    let staying = index.files(of: CompilationUnit(host)).filter { !moved.contains($0) }
    let topmost = staying.sorted { Path.components(of: $0.path).count < Path.components(of: $1.path).count }
    let folder = host.sources == nil ? host.path : Path.parent(of: topmost.first?.path ?? host.path)
    let newPath = Path.join(folder, Self.fileName)
    let exporting = staying.first { $0.imports.contains(where: \.written.isExported) }
    let isTaken = staying.contains { Path.name(of: $0.path) == Self.fileName }
    let canCreate = try !isTaken && Self.compilesWholeFolder(host, in: index)
    file = exporting ?? (canCreate ? nil : topmost.first)
    path = file?.path ?? newPath
  }

  func add(to rewrite: inout Rewrite) {
    if let file { rewrite.reExport(module, in: file) }
    rewrite.addDependency(on: module, to: host)
  }

  func create(in changes: inout ChangeSet) throws {
    guard file == nil else { return }
    let comment = "// The users of \(host.importName) see these modules as part of it."
    try changes.create(path, text: [comment, "@_exported import \(module)"].text)
  }

  /// A build that lists a target's files would not compile a new one.
  private static func compilesWholeFolder(_ host: Module, in index: SymbolIndex) throws -> Bool {
    guard let build = host.build else { return host.sources == nil }
    guard build.system == .swiftpm else { return false }
    return try !index.tree.index.bytes(of: build.location.file).mentions(" sources:")
  }
}
