import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// Finds the targets of hand-kept builds that stand for modules, whether modules.yaml discovers or lists them.
final class TargetFinder {
  let repository: Repository
  let manifest: Manifest
  let index: FileIndex
  private var found: [ModuleUser: EditableTarget?] = [:]

  init(_ repository: Repository) throws {
    self.repository = repository
    manifest = repository.manifest
    index = try repository.index()
  }

  /// Nil if the module's build is generated, is not there, or is one that lintel does not edit.
  func target(of module: Module, forTests: Bool = false) -> EditableTarget? {
    let user = ModuleUser(module, isForTests: forTests)
    if let known = found[user] { return known }
    let target = find(user)
    found[user] = target
    return target
  }

  /// The targets of Xcode projects and XcodeGen specs that compile any of these files.
  func projectTargets(compiling files: [String]) -> [EditableTarget] {
    let wanted = Set(files)
    return projectTargets.filter { !wanted.isDisjoint(with: $0.files) }.compactMap(
      EditableTarget.init
    )
  }

  /// The folder of the innermost package around a path.
  func package(around path: String) -> String? {
    Path.ancestors(of: path).first { index.kind(at: Path.join($0, "Package.swift")) == .file }
  }

  private func find(_ user: ModuleUser) -> EditableTarget? {
    let module = user.module
    if let build = module.build, build.system != .folders, !user.isForTests {
      return EditableTarget(build)
    }
    guard manifest.generation.package == nil else { return nil }
    let folder = user.isForTests ? module.tests?.path ?? module.path : module.path
    let name = user.isForTests ? module.testTargetName : module.targetName
    if let target = BuildEditor(in: index).packageTarget(named: name, in: folder) {
      return target
    }
    let importName = Module.importName(for: name)
    let match = projectTargets.first { target in
      target.moduleName == importName && target.files.contains { Path.isInside($0, folder) }
    }
    return match.flatMap(EditableTarget.init)
  }

  /// Where modules.yaml discovers no project, they are found by their names. One that cannot be read is not edited.
  private lazy var projectTargets: [BuildTarget] = {
    let systems: [BuildSystem] = [.xcodegen, .xcode]
    var modules = manifest.discovered
    if !manifest.discovery.contains(where: { $0.system != .folders && $0.system != .swiftpm }) {
      let entries = (try? BuildDetection(in: index).entries(for: systems)) ?? []
      modules = (try? BuildSurvey(of: entries, in: index).modules) ?? []
    }
    return modules.map(\.target).filter { systems.contains($0.system) }
  }()
}

/// A module's sources, or its `tests` folder, which are a target each.
package struct ModuleUser: Hashable, Sendable {
  package let module: Module
  package let isForTests: Bool

  /// A folder module stands for its host. A module that is a test target has no tests of its own.
  package init(_ module: Module, isForTests: Bool = false) {
    self.module = module.host
    self.isForTests = isForTests && module.host.tests != nil
  }
}
