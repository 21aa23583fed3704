import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// How a new module is built, and where its sources go. It follows from how the module's host is built.
struct ModuleHome {
  enum Form: Equatable {
    /// A target of the Package.swift that lintel generates.
    case generated
    /// A target of the host's package.
    case sibling
    case package(folder: String)
    /// A target of the host's XcodeGen spec.
    case framework
    /// A target of a build that lintel does not edit.
    case manual
  }

  let form: Form
  let sourceFolder: String

  init(
    for name: String,
    kind: Kind,
    host: Module,
    files: [String],
    dependencies: [Module],
    finder: TargetFinder
  ) throws {
    let manifest = finder.manifest
    guard let target = finder.target(of: host) else {
      let isBuiltElsewhere = host.build.map { $0.system != .folders } ?? false
      form = manifest.generation.package == nil || isBuiltElsewhere ? .manual : .generated
      sourceFolder = Path.join(
        Placement.parentFolder(for: kind, among: manifest.targets, in: manifest),
        name
      )
      return
    }
    let needed = dependencies.compactMap { finder.target(of: $0) }
    let editor = BuildEditor(in: finder.index)
    let parentFolder: String
    switch target.system {
    case .swiftpm:
      let needsHostPackage = needed.contains {
        editor.package(in: $0.projectFolder, reaches: target.projectFolder)
      }
      let mustStay = try needsHostPackage || Self.usesPackageAccess(files, in: finder.index)
      guard Self.hasPackageOfItsOwn(target, in: finder.index), !mustStay else {
        form = .sibling
        let hostFolder = (try? editor.folder(of: target)) ?? host.path
        sourceFolder = Self.folder(named: name, beside: hostFolder, in: target.projectFolder)
        return
      }
      parentFolder =
        Self.packagesFolder(for: kind, finder: finder)
        ?? Path.parent(of: target.projectFolder)
    case .xcodegen where needed.contains(where: { $0.system == .xcodegen }):
      form = .framework
      sourceFolder = Self.folder(named: name, beside: host.path, in: target.projectFolder)
      return
    default:
      let usual =
        Self.packagesFolder(for: kind, finder: finder)
        ?? Self.packagesFolder(for: nil, finder: finder)
      // Many a .gitignore has `Packages`, where SwiftPM once kept its checkouts.
      let packages = Path.join(target.projectFolder, "Packages")
      let isIgnored = finder.index.isIgnored(packages, isFolder: true)
      parentFolder = usual ?? (isIgnored ? Path.join(target.projectFolder, "LocalPackages") : packages)
    }
    let packageFolder = Path.join(parentFolder, name)
    form = .package(folder: packageFolder)
    sourceFolder = Path.join(packageFolder, "Sources/" + name)
  }

  /// The folder that the module adds, and that must not exist yet.
  var topFolder: String {
    if case .package(let folder) = form { folder } else { sourceFolder }
  }

  private static func folder(
    named name: String,
    beside hostFolder: String,
    in project: String
  ) -> String {
    var neighbor = hostFolder
    // For `Cards/Sources`, the new module belongs beside `Cards`.
    if Path.name(of: neighbor) == "Sources", Path.parent(of: neighbor) != project {
      neighbor = Path.parent(of: neighbor)
    }
    let isBelowProject = neighbor != project && Path.isInside(neighbor, project)
    return Path.join(isBelowProject ? Path.parent(of: neighbor) : project, name)
  }

  /// Whether the package is named after the target and has other packages beside it.
  private static func hasPackageOfItsOwn(
    _ target: EditableTarget,
    in index: FileIndex
  ) -> Bool {
    let folder = target.projectFolder
    guard Path.name(of: folder).lowercased() == target.name.lowercased() else { return false }
    let packages = index.paths { $0 == "Package.swift" }.map(Path.parent)
    return packages.contains {
      !$0.isEmpty && $0 != folder && Path.parent(of: $0) == Path.parent(of: folder)
    }
  }

  /// The folder that holds most packages with a module of this kind, or of any kind.
  private static func packagesFolder(for kind: Kind?, finder: TargetFinder) -> String? {
    let modules = finder.manifest.modules.filter {
      $0.type == .library && (kind == nil || $0.kind === kind)
    }
    let packages = modules.compactMap { finder.package(around: $0.path) }.unique()
    let parents = Dictionary(grouping: packages.map(Path.parent).filter { !$0.isEmpty }) {
      $0
    }
    return parents.sorted(on: \.key).max { $0.value.count < $1.value.count }?.key
  }

  /// Code with `package` access has to stay in its package.
  private static func usesPackageAccess(_ files: [String], in index: FileIndex) throws -> Bool {
    try files.contains { file in
      let lines = String(decoding: try index.bytes(of: file), as: UTF8.self).lines
      let code = lines.map(\.trimmed).filter { !$0.hasPrefix("//") }
      return code.contains {
        $0.split(separator: " ").dropLast().prefix(3).contains("package")
      }
    }
  }
}
