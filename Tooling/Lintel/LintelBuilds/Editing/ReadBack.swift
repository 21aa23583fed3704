import LintelFiles
import LintelManifest
import LintelSupport

/// Reads edited build files with the readers that a check uses, and compares them with what the edits meant.
struct ReadBack {
  private struct Entry: Hashable {
    let target: EditableTarget
    let name: String
  }

  /// The builds that have been edited.
  private(set) var sources: [BuildSource] = []
  /// Whether a target lists a dependency, and whether it compiles a file.
  private var dependencies: [Entry: Bool] = [:]
  private var files: [Entry: Bool] = [:]
  /// For each new target of a package, the target whose settings it must have.
  private var models: [EditableTarget: String] = [:]

  mutating func add(_ source: BuildSource) {
    if !sources.contains(source) { sources.append(source) }
  }

  mutating func expect(_ target: EditableTarget, toList isListed: Bool, _ name: String) {
    dependencies[Entry(target: target, name: name)] = isListed
  }

  mutating func expect(
    _ target: EditableTarget,
    toCompile isCompiled: Bool,
    _ paths: [String]
  ) {
    for path in paths { files[Entry(target: target, name: path)] = isCompiled }
  }

  mutating func expect(_ target: EditableTarget, toHaveSettingsOf model: String) {
    models[target] = model
  }

  /// Whether an earlier edit has added or removed the dependency, or nil if none has touched it.
  func isListed(_ name: String, by target: EditableTarget) -> Bool? {
    dependencies[Entry(target: target, name: name)]
  }

  func verify(in index: FileIndex) throws {
    let results = try sources.parallelMap { source in
      do {
        return try source.declarations(in: index)
      } catch let failure as Failure {
        throw Self.failure(failure.cause, in: source)
      }
    }
    for (source, declarations) in zip(sources, results) {
      if let mistake = try mistakes(in: declarations, of: source, index: index).min() {
        throw Self.failure(mistake, in: source)
      }
    }
  }

  private func mistakes(
    in declarations: [TargetDeclaration],
    of source: BuildSource,
    index: FileIndex
  ) throws -> [String] {
    var mistakes: [String] = []
    for (entry, isExpected) in dependencies where entry.target.source == source {
      guard (declarations[entry.target]?.lists(entry.name) ?? false) != isExpected else {
        continue
      }
      mistakes.append(
        "\(entry.target.name) would \(isExpected ? "not" : "still") depend on \(entry.name)"
      )
    }
    for (entry, isExpected) in files where entry.target.source == source {
      guard
        (declarations[entry.target]?.target.files.contains(entry.name) ?? false) != isExpected
      else { continue }
      mistakes.append(
        "\(entry.target.name) would \(isExpected ? "not" : "still") compile \(entry.name)"
      )
    }
    for (target, model) in models where target.source == source {
      let dumped = try index.dump(of: source.path).targets
      let settings = [target.name, model].map { name in
        dumped.first { $0.name == name }?.swiftSettings.map { String(describing: $0) }
      }
      if settings[0] != settings[1] {
        mistakes.append("\(target.name) would not have the settings of \(model)")
      }
    }
    return mistakes
  }

  private static func failure(_ mistake: String, in source: BuildSource) -> Failure {
    Failure(
      "nothing was changed, because the edited build does not read back as it should: \(mistake)",
      remedy: "Make this change by hand.",
      at: Location(source.path)
    )
  }
}

extension BuildSource {
  /// The targets of one manifest, spec or project, without those of the builds that it refers to.
  func declarations(in index: FileIndex) throws -> [TargetDeclaration] {
    let result = try read(in: index, for: DiscoverEntry(system: system, pattern: path))
    if let failure = result.failure { throw failure }
    return result.targets
  }
}

extension [TargetDeclaration] {
  subscript(target: EditableTarget) -> TargetDeclaration? {
    first { $0.target.name == target.name }
  }
}

extension TargetDeclaration {
  /// Whether it depends on a target or product of this name.
  func lists(_ name: String) -> Bool {
    references.contains { reference in
      switch reference.fallback {
      case .external(name), .listed(name), .listedProduct(name): true
      default: reference.keys.contains { $0.name == name }
      }
    }
  }
}

extension TargetKey {
  fileprivate var name: String {
    switch self {
    case .target(let name, _), .product(let name, _), .productOfIdentity(let name, _): name
    case .anyProduct(let name), .builtFile(let name), .pod(let name): name
    }
  }
}
