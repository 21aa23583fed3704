import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// The files and folders to delete when some modules are removed.
///
/// A listed module owns its whole folder. A discovered module owns only the files that its build names, so its folder
/// is deleted only if it holds no other code.
struct OwnedPaths {
  private static let codeExtensions: Set<String> = [
    "swift", "h", "m", "mm", "c", "cc", "cpp", "hpp", "metal", "pbxproj", "xcproj",
  ]

  private(set) var paths: [String] = []
  private let index: FileIndex
  /// The files of the modules, without those that another module compiles too.
  private let ownFiles: Set<String>
  private let otherBuildFiles: Set<String>

  /// - Parameters:
  ///   - modules: The main module first, then those that were scaffolded with it.
  ///   - folder: The folder that holds all the modules of one template.
  init(of modules: [Module], folder: String, in repository: Repository) throws {
    index = try repository.index()
    let otherModules = repository.manifest.modules.filter { !modules.contains($0) }
    let otherTargets = otherModules.filter { $0 !== modules[0].partOf }.compactMap(\.build)
    let files = modules.flatMap { $0.build?.files ?? [] }
    ownFiles = Set(files).subtracting(otherTargets.flatMap(\.files))
    otherBuildFiles = Set(otherTargets.map(\.location.file))
    for module in modules {
      paths += try paths(of: module)
      if let tests = module.tests { paths.append(tests.path) }
    }
    let main = modules[0]
    if folder != main.path, try main.claimsFolder || holdsNoOtherCode(folder) {
      paths.append(folder)
    }
  }

  private func paths(of module: Module) throws -> [String] {
    if module.claimsFolder { return (module.sources ?? [module.folder]).map(\.path) }
    let files = (module.build?.files ?? []).filter(ownFiles.contains)
    if files.isEmpty { return [] }
    return try holdsNoOtherCode(module.path) ? [module.path] : files
  }

  private func holdsNoOtherCode(_ folder: String) throws -> Bool {
    guard !folder.isEmpty, index.kind(at: folder) == .folder else { return false }
    let contents = try Files.contents(of: Path.join(index.root, folder))
    return !contents.contains { belongsToOthers(Path.join(folder, $0)) }
  }

  private func belongsToOthers(_ file: String) -> Bool {
    if otherBuildFiles.contains(file) { return true }
    let isCode = Self.codeExtensions.contains(Path.fileExtension(of: file))
    return isCode && !index.isManifest(file) && !ownFiles.contains(file)
  }
}
