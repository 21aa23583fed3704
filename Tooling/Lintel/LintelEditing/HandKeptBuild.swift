import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

/// Says what a move or a cut leaves to do in build files that lintel does not write.
struct HandKeptBuild {
  let index: SymbolIndex
  /// The manifest after the change.
  let manifest: Manifest

  /// One line for each change, starting with the place in the build file where that can be found.
  func notes(for rewrite: Rewrite, newModule: ModuleEntry?, destination: Module?) throws -> [String] {
    guard manifest.generation.package == nil else { return [] }
    var notes: [String] = []
    if let newModule {
      let needs = rewrite.dependencies.filter { $0.module == newModule.name }.map { JSON.quote($0.target) }
      let package = packageManifest(above: newModule.path)
      let path = Path.relative(newModule.path, to: Path.parent(of: package ?? "")) ?? newModule.path
      let arguments = "name: \(JSON.quote(newModule.name)), dependencies: [\(needs.joined(separator: ", "))]"
      notes.append("\(package ?? "the build"): add .target(\(arguments), path: \(JSON.quote(path)))")
    }
    for change in rewrite.dependencies where change.module != newModule?.name {
      let module = try index.manifest.requireModule(change.module)
      guard module.listsDependencies || !change.isAddition else { continue }
      notes.append(try note(for: change, of: module))
    }
    return notes + rewrite.files.flatMap { membershipNotes(for: $0, destination: destination) }
  }

  /// SwiftPM compiles whatever is in a target's folder. Other builds may list each file.
  private func membershipNotes(for rewrite: FileRewrite, destination: Module?) -> [String] {
    guard let newPath = rewrite.newPath else { return [] }
    let places = [
      (rewrite.file.module, "no longer lists \(rewrite.file.path)"), (destination, "compiles \(newPath)"),
    ]
    return places.compactMap { module, state in
      guard let build = module?.build, build.system != .swiftpm, build.system != .folders else { return nil }
      return "\(build.location.file):\(build.location.line): make sure that \(build.name) \(state)"
    }
  }

  private func note(for change: DependencyChange, of module: Module) throws -> String {
    let target = try manifest.requireModule(change.target)
    let name = change.isForTests ? module.testTargetName : module.targetName
    let package = (module.build?.system ?? .swiftpm) == .swiftpm ? packageManifest(above: module.path) : nil
    var entry = JSON.quote(target.targetName)
    if change.isAddition, package != nil, let other = packageManifest(above: target.path), other != package {
      entry = ".product(name: \(entry), package: \(JSON.quote(Path.name(of: Path.parent(of: other)))))"
    }
    let listed = module.dependencies.first { index.manifest.modules[$0.module].name == change.target }?.location
    let known = [listed, module.buildFile].compactMap { $0 }.first { $0.file != Manifest.fileName }
    let place =
      try known.map { "\($0.file):\($0.line)" }
      ?? package.map { try self.place(of: name, removing: change.isAddition ? nil : entry, in: $0) }
    let edit = change.isAddition ? "add \(entry) to" : "remove \(entry) from"
    return "\(place ?? "the build"): \(edit) the dependencies of \(name)"
  }

  private func packageManifest(above path: String) -> String? {
    Path.ancestors(of: path).map { Path.join($0, "Package.swift") }.first(where: index.tree.packageManifests.contains)
  }

  /// The line that declares the target, or the line after it that has the entry to remove.
  private func place(of target: String, removing entry: String?, in file: String) throws -> String {
    let lines = try TextFile(reading: file, in: index.repository.root).text.lines
    let declaration = lines.indices.first { number in
      let text = (lines[max(number - 1, 0)] + lines[number]).filter { !$0.isWhitespace }
      let name = "(name:" + JSON.quote(target)
      return lines[number].contains(JSON.quote(target))
        && (text.contains(".target" + name) || text.contains("Target" + name))
    }
    guard let declaration else { return file }
    let line = entry.flatMap { entry in lines[declaration...].firstIndex { $0.contains(entry) } } ?? declaration
    return "\(file):\(line + 1)"
  }
}
