import LintelFiles
import LintelManifest
import LintelSupport

/// A project.yml with all that it includes, and its targets with their templates and platforms applied.
struct XcodeGenSpec {
  struct Target {
    let name: String
    /// The name that it has before a platform is added, which is also its product's.
    let baseName: String
    let location: Location
    let value: SpecValue
  }

  private(set) var root: SpecValue
  /// The spec's own file, and those that it includes.
  private(set) var files: [String] = []
  private(set) var notes: [BuildNote] = []
  private let index: FileIndex

  init(at path: String, in index: FileIndex) throws {
    self.index = index
    root = SpecValue(content: .map([]), location: Location(path), folder: Path.parent(of: path))
    root = try load(path, folder: Path.parent(of: path), depth: 0)
  }

  var targets: [Target] {
    get throws {
      try (root["targets"]?.pairs ?? []).flatMap { key, written in
        let name = written["name"]?.text ?? SpecValue.plain(key)
        let merged = try applyingTemplates(to: written)
        let attributes = merged["templateAttributes"]
        let value = merged.substituting { $0 == "target_name" ? name : attributes?[$0]?.text }
        guard let platforms = value["platform"], platforms.text == nil else {
          let platform = value["platform"]?.text
          return [
            Target(
              name: name, baseName: name, location: written.location,
              value: value.substituting { $0 == "platform" ? platform : nil })
          ]
        }
        return platforms.items.compactMap(\.text).map { platform in
          let variant = value.substituting { $0 == "platform" ? platform : nil }
          let fullName =
            (variant["platformPrefix"]?.text ?? "") + name + (variant["platformSuffix"]?.text ?? "_" + platform)
          return Target(name: fullName, baseName: name, location: written.location, value: variant)
        }
      }
    }
  }

  /// The included specs in order, with the file itself on top. Each file is included once.
  private mutating func load(_ path: String, folder: String, depth: Int) throws -> SpecValue {
    guard depth < Limits.documentDepth else { throw Failure.nestedTooDeeply(at: Location(path)) }
    files.append(path)
    let document = try index.buildDocument(at: path)
    _ = try document.pairs("an XcodeGen spec")
    _ = try document["targets"]?.pairs("'targets'")
    let own = SpecValue(document, folder: folder).substituting(Self.environmentVariable)
    var base = SpecValue(content: .map([]), location: own.location, folder: folder)
    for include in own["include"]?.items ?? [] {
      guard let written = include.text ?? include["path"]?.text else { continue }
      if let condition = include["enable"], condition.flag != true {
        guard let text = condition.text, text.contains("${") else { continue }
        notes.append(BuildNote(location: condition.location, message: "\(text) is not set, so \(written) is not read"))
        continue
      }
      let candidates = [Path.parent(of: path), folder].compactMap {
        index.path(written, from: $0).flatMap(index.existing)
      }
      guard let included = candidates.first else {
        throw Failure(
          "the included spec \(written) is not in the repository",
          remedy: "Correct the path, or generate that file first.",
          at: include.location)
      }
      guard !files.contains(included) else { continue }
      let isRelative = include["relativePaths"]?.flag != false
      base = try load(included, folder: isRelative ? Path.parent(of: included) : folder, depth: depth + 1).merged(
        onto: base)
    }
    return own.merged(onto: base)
  }

  /// A template may have templates of its own. Each is applied once.
  private func applyingTemplates(to target: SpecValue) throws -> SpecValue {
    var applied: Set<String> = []
    func apply(to value: SpecValue, depth: Int) throws -> SpecValue {
      guard depth < Limits.documentDepth else { throw Failure.nestedTooDeeply(at: value.location) }
      var base = SpecValue(content: .map([]), location: value.location, folder: value.folder)
      for reference in value["templates"]?.items ?? [] {
        guard let name = reference.text, applied.insert(name).inserted else { continue }
        guard let template = root["targetTemplates"]?[name] else {
          let known = root["targetTemplates"]?.pairs.map(\.key) ?? []
          throw Failure.unknown("target template", name, among: known, at: reference.location)
        }
        base = try apply(to: template, depth: depth + 1).merged(onto: base)
      }
      return value.merged(onto: base)
    }
    return try apply(to: target, depth: 0)
  }

  /// Xcode sets names such as `PRODUCT_NAME` for a build phase too, where they describe the target being built.
  private static func environmentVariable(_ name: String) -> String? {
    let isBuildSetting = ["TARGET_NAME", "PRODUCT_NAME", "PROJECT_NAME", "SRCROOT", "platform"].contains(name)
    return isBuildSetting ? nil : Host.variable(name)
  }
}
