import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

/// Lists what the user must change after a move or a cut, in build files that lintel does not write.
struct ManualBuildSteps {
  /// The repository before the change.
  let index: SymbolIndex
  /// The manifest after the change.
  let manifest: Manifest

  /// One line for each change. It starts with the location in the build file, if that can be found.
  func notes(for rewrite: Rewrite, newModule: ModuleEntry?, destination: Module?) throws -> [String] {
    guard manifest.generation.package == nil else { return [] }
    var notes: [String] = []
    if let newModule {
      notes.append(note(declaring: newModule, changes: rewrite.dependencies))
    }
    for change in rewrite.dependencies where change.module != newModule?.name {
      let module = try index.manifest.requireModule(change.module)
      guard module.listsDependencies || !change.isAddition else { continue }
      notes.append(try note(for: change, of: module))
    }
    for file in rewrite.files {
      notes += membershipNotes(for: file, destination: destination)
    }
    return notes
  }

  private func note(declaring module: ModuleEntry, changes: [ManifestEditor.Edit]) -> String {
    let dependencies = changes.filter { $0.module == module.name }.map(\.target)
    let package = packageManifest(above: module.path)
    let packageFolder = Path.parent(of: package ?? "")
    let path = Path.relative(module.path, to: packageFolder) ?? module.path
    let arguments = [
      "name: \(JSON.quote(module.name))",
      "dependencies: [\(dependencies.map { JSON.quote($0) }.joined(separator: ", "))]",
      "path: \(JSON.quote(path))",
    ]
    return "\(package ?? "the build"): add .target(\(arguments.joined(separator: ", ")))"
  }

  /// SwiftPM compiles whatever is in a target's folder, but other builds may list each file.
  private func membershipNotes(for rewrite: FileRewrite, destination: Module?) -> [String] {
    guard let newPath = rewrite.newPath else { return [] }
    let expectations = [
      (rewrite.file.module, "no longer lists \(rewrite.file.path)"),
      (destination, "compiles \(newPath)"),
    ]
    return expectations.compactMap { module, expectation in
      guard let build = module?.build else { return nil }
      if build.system == .swiftpm || build.system == .folders { return nil }
      let place = "\(build.location.file):\(build.location.line)"
      return "\(place): make sure that \(build.name) \(expectation)"
    }
  }

  private func note(for change: ManifestEditor.Edit, of module: Module) throws -> String {
    let target = try manifest.requireModule(change.target)
    let name = change.isForTests ? module.testTargetName : module.targetName
    let usesSwiftPM = (module.build?.system ?? .swiftpm) == .swiftpm
    let package = usesSwiftPM ? packageManifest(above: module.path) : nil
    var entry = JSON.quote(target.targetName)
    if change.isAddition, let package {
      if let targetPackage = packageManifest(above: target.path), targetPackage != package {
        let packageName = Path.name(of: Path.parent(of: targetPackage))
        entry = ".product(name: \(entry), package: \(JSON.quote(packageName)))"
      }
    }

    var place = "the build"
    if let location = buildFileLocation(of: change.target, in: module) {
      place = "\(location.file):\(location.line)"
    } else if let package {
      let removed = change.isAddition ? nil : entry
      place = try findPlace(of: name, removing: removed, in: package)
    }
    let edit = change.isAddition ? "add \(entry) to" : "remove \(entry) from"
    return "\(place): \(edit) the dependencies of \(name)"
  }

  /// Where a build file lists the dependency, or else where it declares the module.
  private func buildFileLocation(of dependency: String, in module: Module) -> Location? {
    let modules = index.manifest.modules
    let listed = module.dependencies.first { modules[$0.module].name == dependency }
    let candidates = [listed?.location, module.buildFile].compactMap { $0 }
    return candidates.first { $0.file != Manifest.fileName }
  }

  private func packageManifest(above path: String) -> String? {
    let candidates = Path.ancestors(of: path).map { Path.join($0, "Package.swift") }
    return candidates.first(where: index.tree.packageManifests.contains)
  }

  /// Finds the line of a Package.swift that declares the target, or the later line that has the entry to remove.
  private func findPlace(of target: String, removing entry: String?, in file: String) throws -> String {
    let lines = try TextFile(reading: file, in: index.repository.root).text.lines
    let quotedName = JSON.quote(target)
    let nameArgument = "(name:" + quotedName
    let declaration = lines.indices.first { number in
      guard lines[number].contains(quotedName) else { return false }
      // The call may start on the line before the name.
      let previous = lines[max(number - 1, 0)]
      let text = (previous + lines[number]).filter { !$0.isWhitespace }
      return [".target", "Target"].contains { text.contains($0 + nameArgument) }
    }
    guard let declaration else { return file }
    let entryLine = entry.flatMap { entry in
      lines[declaration...].firstIndex { $0.contains(entry) }
    }
    return "\(file):\((entryLine ?? declaration) + 1)"
  }
}
