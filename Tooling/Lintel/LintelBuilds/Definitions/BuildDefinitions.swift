import LintelFiles
import LintelManifest
import LintelSupport

/// All that a build file says, divided among its targets.
///
/// The readers keep only what they understand. This keeps every setting and phase, so that two versions of a file can
/// be compared. Whatever belongs to no single target is shared by all of them.
struct BuildDefinitions: Sendable {
  struct Part: Sendable {
    var values: [BuildValue] = []
    /// The texts that may name a file or run a tool, each with the folder that a path in it starts from.
    var texts: [(text: String, folder: String)] = []
    /// Where in the shared code a call names the target.
    var places: Set<Int> = []
  }

  /// Keys whose values name no file that a build reads, or one that the readers find by themselves.
  static let keysWithoutInputs: Set<String> = [
    "isa", "name", "productName", "remoteInfo", locationKey,
    "excludes", "exclusions", "fileGroups",
  ]
  /// The key under which a file of an Xcode project gets its resolved path.
  static let locationKey: String = "resolved path"
  private static let namingKeys: [String] = [
    "PRODUCT_NAME", "PRODUCT_MODULE_NAME", "productName", "module_name",
  ]

  /// The file, and those that it includes.
  var files: [String]
  private(set) var shared: Part = Part()
  private(set) var targets: [String: Part] = [:]

  init(file: String) { files = [file] }

  init(of source: BuildSource, in index: FileIndex) throws {
    let path = source.path
    self.init(file: path)
    switch source.system {
    case .xcode: try addXcodeProject(at: path, in: index)
    case .xcodegen: try addXcodeGenSpec(at: path, in: index)
    case .cocoapods: try addPodspec(at: path, in: index)
    case .tuist where !path.hasSuffix(".swift"): try addTuistGraph(at: path, in: index)
    case .tuist, .swiftpm, .bazel: addCalls(in: try index.buildText(of: path), of: path)
    case .folders: break
    }
  }

  /// - Parameters:
  ///   - target: Nil for a value that all targets share.
  ///   - folder: Where the paths in the value start from. Nil if it names no input.
  mutating func add(
    _ value: BuildValue,
    to target: String?,
    pathsFrom folder: String? = nil
  ) {
    if let target {
      targets[target, default: Part()].values.append(value)
    } else {
      shared.values.append(value)
    }
    guard let folder else { return }
    addTexts(value.texts(skipping: Self.keysWithoutInputs).map { ($0, folder) }, to: target)
  }

  /// Notes that a call names the target here. That tells which list or condition the call stands in.
  mutating func addPlace(of target: String) {
    targets[target, default: Part()].places.insert(shared.values.count)
    add(.text(String(shared.values.count)), to: target)
  }

  mutating func addTexts(_ texts: [(text: String, folder: String)], to target: String?) {
    guard let target else {
      shared.texts += texts
      return
    }
    targets[target, default: Part()].texts += texts
  }

  /// The names of the targets that differ from an earlier version. Nil if the change may matter to any target.
  func targets(changedSince earlier: BuildDefinitions) -> Set<String>? {
    guard shared.values == earlier.shared.values else { return nil }
    // What imported a target that is gone or renamed has no edge to it any more, and so cannot be found.
    for (name, old) in earlier.targets {
      guard let new = targets[name] else { return nil }
      // A call that is gone may have been another target's dependency.
      guard old.places.isSubset(of: new.places) else { return nil }
      guard new.values.flatMap(Self.names) == old.values.flatMap(Self.names) else { return nil }
    }
    return Set(targets.keys.filter { targets[$0]?.values != earlier.targets[$0]?.values })
  }

  /// What a value says about the name of a product or a module.
  private static func names(in value: BuildValue) -> [BuildValue] {
    func isNamingKey(_ text: String) -> Bool {
      namingKeys.contains { text.hasPrefix($0) || text.hasPrefix("\"" + $0) }
    }
    let inMap = value.members.sorted(on: \.key).flatMap { key, member in
      isNamingKey(key) ? [member] : names(in: member)
    }
    // In a list of tokens, a key is followed by a colon or an equals sign, and then by its value.
    let items = value.elements
    let inList = items.indices.flatMap { position -> [BuildValue] in
      guard let text = items[position].text else { return names(in: items[position]) }
      return isNamingKey(text) ? Array(items[position...].prefix(3)) : []
    }
    return inMap + inList
  }
}
