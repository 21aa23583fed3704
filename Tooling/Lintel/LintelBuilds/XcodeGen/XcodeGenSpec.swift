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
    let folder = Path.parent(of: path)
    root = SpecValue(content: .map([]), location: Location(path), folder: folder)
    root = try load(path, folder: folder, depth: 0)
  }

  var targets: [Target] {
    get throws {
      try (root["targets"]?.pairs ?? []).flatMap { key, written in
        let name = written["name"]?.text ?? SpecValue.plainKey(key)
        let merged = try applyingTemplates(to: written)
        let attributes = merged["templateAttributes"]
        let value = merged.substituting { variable in
          variable == "target_name" ? name : attributes?[variable]?.text
        }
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
          let prefix = variant["platformPrefix"]?.text ?? ""
          let suffix = variant["platformSuffix"]?.text ?? "_" + platform
          return Target(
            name: prefix + name + suffix,
            baseName: name,
            location: written.location,
            value: variant)
        }
      }
    }
  }

  /// Merges the included specs in order, and then the file itself over them. Each file is included once.
  private mutating func load(
    _ path: String,
    folder: String,
    depth: Int
  ) throws -> SpecValue {
    try Failure.checkDepth(depth, at: Location(path))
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
        let message = "\(text) is not set, so \(written) is not read"
        notes.append(BuildNote(location: condition.location, message: message))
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
      let includedFolder = isRelative ? Path.parent(of: included) : folder
      let includedSpec = try load(included, folder: includedFolder, depth: depth + 1)
      base = includedSpec.merged(onto: base)
    }
    return own.merged(onto: base)
  }

  /// A template may have templates of its own. Each is applied once.
  private func applyingTemplates(to target: SpecValue) throws -> SpecValue {
    var applied: Set<String> = []
    func apply(to value: SpecValue, depth: Int) throws -> SpecValue {
      try Failure.checkDepth(depth, at: value.location)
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

  /// Ignores names such as `PRODUCT_NAME`. When `lintel` runs in a build phase, Xcode sets them for another target.
  private static func environmentVariable(_ name: String) -> String? {
    let reserved = [
      "TARGET_NAME", "PRODUCT_NAME", "PRODUCT_MODULE_NAME", "PROJECT_NAME",
      "CONFIGURATION", "PLATFORM_NAME", "SRCROOT", "platform",
    ]
    return reserved.contains(name) ? nil : Host.variable(name)
  }
}
