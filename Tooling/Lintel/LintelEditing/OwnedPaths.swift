import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// The files and folders that go when some modules are removed.
///
/// A listed module has its whole folder. A discovered one has only the files that its build names, so its folder goes
/// with it only if no other code is there.
struct OwnedPaths {
  private static let codeSuffixes: Set<String> = ["swift", "h", "m", "mm", "c", "cc", "cpp", "hpp", "metal", "pbxproj"]

  private(set) var paths: [String] = []
  private let index: FileIndex
  /// The files of the modules, without those that another module compiles too.
  private let ownFiles: Set<String>
  private let otherBuildFiles: Set<String>

  /// - Parameter home: The folder that holds all the modules of one template.
  init(of family: [Module], home: String, in repository: Repository) throws {
    index = try repository.index()
    let others = repository.manifest.modules.filter { !family.contains($0) }.compactMap(\.build)
    ownFiles = Set(family.flatMap { $0.build?.files ?? [] }).subtracting(others.flatMap(\.files))
    otherBuildFiles = Set(others.map(\.location.file))
    for module in family {
      paths += try paths(of: module) + (module.tests.map { [$0.path] } ?? [])
    }
    guard home != family[0].path, try family[0].claimsFolder || holdsNoOtherCode(home) else { return }
    paths.append(home)
  }

  private func paths(of module: Module) throws -> [String] {
    if module.claimsFolder { return (module.sources ?? [module.folder]).map(\.path) }
    let files = (module.build?.files ?? []).filter(ownFiles.contains)
    return try !files.isEmpty && holdsNoOtherCode(module.path) ? [module.path] : files
  }

  private func holdsNoOtherCode(_ folder: String) throws -> Bool {
    guard !folder.isEmpty, index.kind(at: folder) == .folder else { return false }
    return try Files.contents(of: Path.join(index.root, folder)).map { Path.join(folder, $0) }.allSatisfy { file in
      let isCode = Self.codeSuffixes.contains(Path.fileExtension(of: file)) && !index.isManifest(file)
      return (!isCode || ownFiles.contains(file)) && !otherBuildFiles.contains(file)
    }
  }
}
