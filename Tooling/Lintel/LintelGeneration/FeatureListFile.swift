import LintelManifest

/// The text of the app's list of features.
///
/// The app declares `Wiring` and `FeatureList`, and each feature's wiring file adds its `make…` method.
enum FeatureListFile {
  static func text(
    _ features: Generation.Features, in manifest: Manifest
  ) -> String {
    """
    // \(GeneratedFile.notice)

    extension Wiring {
      /// Every feature, in the order of modules.yaml.
      var features: FeatureList {
        \(body(features, modules: features.modules(in: manifest)))
      }
    }

    """
  }

  private static func body(
    _ features: Generation.Features, modules: [Module]
  ) -> String {
    let calls = modules.map { "make\(features.shortName(of: $0))()" }
    guard features.isSelectable, !modules.isEmpty else {
      return SwiftSource.array(calls, indent: "    ", fitting: 0)
    }
    let steps = zip(modules, calls).flatMap { module, call in
      let condition = FeatureSelection.condition(leavingOut: module)
      return ["#if !\(condition)", "  list.append(\(call))", "#endif"]
    }
    let statements = ["var list: FeatureList = []"] + steps + ["return list"]
    return statements.joined(separator: "\n    ")
  }
}

extension Generation.Features {
  func modules(in manifest: Manifest) -> [Module] {
    manifest.targets.filter { $0.kind === kind && $0.type == .library }
  }

  func shortName(of module: Module) -> String {
    kind.scaffold.shortName(of: module.importName)
  }
}
