import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// The rules that bundle a target's resources and give its code `Bundle.module`, as SwiftPM does.
struct ResourceRules {
  /// SwiftPM takes these as resources though no manifest names them.
  private static let impliedSuffixes: Set<String> = [
    "lproj", "storyboard", "xcassets", "xcdatamodeld", "xcstrings", "xib",
  ]

  private(set) var calls: [RuleCall] = []
  /// What these rules add to the target's `srcs`.
  private(set) var sources: [String] = []
  /// What these rules add to the target's `data`.
  private(set) var data: [String] = []

  init(of target: ExportedTarget, in layout: BazelLayout) throws {
    let resolve = { (path: String) in try Self.resolve(path, of: target, in: layout) }
    let copied = try target.settings.copiedResources.map(resolve)
    let declared = try target.settings.processedResources.map(resolve) + copied
    let implied = try Self.implied(in: target, layout: layout).filter { path in
      !declared.contains { Path.isInside(path, $0) }
    }
    let present = try (declared + implied).filter { try !layout.files(at: $0).isEmpty }
    let package = target.package
    let patterns = present.compactMap { path -> String? in
      guard let relative = Path.relative(path, to: package) else { return nil }
      return layout.index.kind(at: path) == .folder ? relative + "/**" : relative
    }
    guard !patterns.isEmpty else { return }

    let bundleName = target.name + "_resources"
    var bundle = RuleCall(.lintel("resource_bundle"), name: bundleName, in: package)
    bundle.attributes["srcs"] = .glob(LabelText.sorted(patterns), exclude: [])
    bundle.set("copied", to: copied.compactMap { Path.relative($0, to: package) })
    let accessorName = target.name + "_accessor"
    var accessor = RuleCall(.lintel("resource_accessor"), name: accessorName, in: package)
    accessor.attributes["bundle"] = .string(":" + bundleName)
    data = [":" + bundleName]
    sources = [":" + accessorName]
    calls = [bundle, accessor]
  }

  private static func resolve(
    _ written: String,
    of target: ExportedTarget,
    in layout: BazelLayout
  ) throws -> String {
    let module = target.module
    let folder = target.settings.folder ?? module.path
    let normalized = Path.normalized(Path.join(folder, written))
    guard let path = normalized.flatMap(layout.index.existing) else {
      throw module.notExportable(
        because: "its resource \(written) is not there",
        remedy: "Correct the path.")
    }
    guard path != target.package, layout.package(holding: path) == target.package else {
      throw module.notExportable(
        because: "its resource \(written) is not below \(Path.display(target.package))",
        remedy: "Move it there.")
    }
    return path
  }

  /// The resources that need no declaration. String catalogs are left out if `lintel sync` compiles them into Swift.
  private static func implied(
    in target: ExportedTarget, layout: BazelLayout
  ) throws -> [String] {
    var suffixes = impliedSuffixes
    if layout.manifest.generation.strings != nil { suffixes.remove("xcstrings") }
    return try layout.ownFiles(of: target).compactMap { file in
      let ancestors = Path.ancestors(of: file).prefix { $0 != target.package }
      return ancestors.last { suffixes.contains(Path.fileExtension(of: $0)) }
    }.unique()
  }
}
