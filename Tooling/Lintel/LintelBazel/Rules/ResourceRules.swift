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
  /// What they add to the target's `srcs` and to its `data`.
  private(set) var sources: [String] = []
  private(set) var data: [String] = []

  init(of target: ExportedTarget, in layout: BazelLayout) throws {
    let resolve = { (path: String) in try Self.resolve(path, of: target, in: layout) }
    let copied = try target.settings.copiedResources.map(resolve)
    let declared = try target.settings.processedResources.map(resolve) + copied
    let implied = try Self.implied(in: target, layout: layout).filter { path in
      !declared.contains { Path.isInside(path, $0) }
    }
    let patterns = try (declared + implied).filter { try !layout.files(at: $0).isEmpty }.compactMap { path in
      Path.relative(path, to: target.package).map { layout.index.kind(at: path) == .folder ? $0 + "/**" : $0 }
    }
    guard !patterns.isEmpty else { return }

    var bundle = RuleCall(.lintel("resource_bundle"), name: target.name + "_resources", in: target.package)
    bundle.attributes["srcs"] = .glob(LabelText.sorted(patterns), exclude: [])
    bundle.set("copied", to: copied.compactMap { Path.relative($0, to: target.package) })
    var accessor = RuleCall(.lintel("resource_accessor"), name: target.name + "_accessor", in: target.package)
    data = [":\(target.name)_resources"]
    sources = [":\(target.name)_accessor"]
    accessor.attributes["bundle"] = .string(data[0])
    calls = [bundle, accessor]
  }

  private static func resolve(_ written: String, of target: ExportedTarget, in layout: BazelLayout) throws -> String {
    let module = target.module
    let folder = target.settings.folder ?? module.path
    guard let path = Path.normalized(Path.join(folder, written)).flatMap(layout.index.existing) else {
      throw module.notExportable(because: "its resource \(written) is not there", remedy: "Correct the path.")
    }
    guard path != target.package, layout.package(holding: path) == target.package else {
      throw module.notExportable(
        because: "its resource \(written) is not below \(Path.display(target.package))", remedy: "Move it there.")
    }
    return path
  }

  /// Catalogs that `lintel sync` compiles into Swift are no resources.
  private static func implied(in target: ExportedTarget, layout: BazelLayout) throws -> [String] {
    let suffixes = impliedSuffixes.subtracting(layout.manifest.generation.strings == nil ? [] : ["xcstrings"])
    return try layout.ownFiles(of: target).compactMap { file in
      Path.ancestors(of: file).prefix { $0 != target.package }.last { suffixes.contains(Path.fileExtension(of: $0)) }
    }.unique()
  }
}
