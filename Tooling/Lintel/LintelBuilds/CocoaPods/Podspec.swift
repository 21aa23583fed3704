import LintelFiles
import LintelManifest
import LintelSupport

/// One spec of a podspec file: the pod itself, a subspec, a test spec or an app spec.
struct Podspec {
  typealias LocatedText = (text: String, location: Location)

  var name: String
  /// The index of the spec around it, among those of its file. The pod itself has none.
  var parent: Int?
  /// A test spec and an app spec are targets of their own. A subspec is a library, and part of its parent's target.
  var type: ModuleType = .library
  let location: Location
  var moduleName: String?
  var headerFolder: String?
  var isUITest: Bool = false
  /// The platforms that it names. With none, it has those of its parent.
  var platforms: Set<String> = []
  /// A subspec inherits neither its parent's sources nor its exclusions.
  var sources: [PodPattern] = []
  var excludes: [PodPattern] = []
  var dependencies: [LocatedText] = []
  var vendoredFrameworks: [String] = []
  /// Where the dependencies are given by code that is not run.
  var computedDependencies: Location?

  /// Adds to one attribute, or records that it is computed if `values` is nil.
  mutating func add(
    _ values: [String]?,
    to attribute: String,
    in scope: PodScope,
    at location: Location
  ) {
    let texts: [String?] = values ?? [nil]
    let patterns = texts.map { PodPattern(text: $0, scope: scope, location: location) }
    switch attribute {
    case "source_files": sources += patterns
    case "exclude_files": excludes += patterns
    case "dependency", "dependencies":
      dependencies += (values ?? []).map { ($0, location) }
      if values == nil { computedDependencies = location }
    case "platform", "platforms":
      let named = values?.compactMap(PodScope.platform(named:))
      platforms.formUnion(named ?? Array(PodScope.platforms))
    case "deployment_target":
      if let platform = scope.platform { platforms.insert(platform) }
    case "module_name": moduleName = values?.first
    case "header_dir" where scope.platform == nil: headerFolder = values?.first
    case "test_type": isUITest = values == ["ui"]
    case "vendored_frameworks", "vendored_framework": vendoredFrameworks += values ?? []
    default: break
    }
  }

  /// Drops the patterns that an assignment of these values replaces.
  mutating func removePatterns(
    of attribute: String,
    replacedBy values: [String],
    in scope: PodScope
  ) {
    func isAlwaysReplaced(_ old: PodPattern) -> Bool {
      old.scope.platform == scope.platform && scope.alwaysRuns(with: old.scope)
    }
    // A file is compiled if any branch compiles it, so an exclusion also ends where only one branch drops it.
    func isDroppedInBranch(_ old: PodPattern) -> Bool {
      let isReached = old.scope.platform == scope.platform && old.scope.alwaysRuns(with: scope)
      return isReached && !values.contains(old.text ?? "")
    }
    if attribute == "source_files" { sources.removeAll(where: isAlwaysReplaced) }
    if attribute == "exclude_files" {
      excludes.removeAll { isAlwaysReplaced($0) || isDroppedInBranch($0) }
    }
  }

  /// The pod first, and every other spec after its parent.
  static func read(_ path: String, in index: FileIndex) throws -> [Podspec] {
    let name = String(Path.name(of: path).split(separator: ".podspec").first ?? "")
    guard path.hasSuffix(".json") else {
      return try RubyPodspec(index.buildText(of: path), file: path, name: name).specs
    }
    let document = try index.buildDocument(at: path)
    _ = try document.pairs("a podspec")
    let podName = document["name"]?.spelling ?? name
    var specs = [Podspec(name: podName, location: document.location)]
    read(document, into: 0, of: &specs)
    return specs
  }

  private static func read(
    _ node: Node,
    into position: Int,
    of specs: inout [Podspec],
    scope: PodScope = PodScope()
  ) {
    for pair in node.members {
      if let platform = PodScope.platform(named: pair.key) {
        read(pair.value, into: position, of: &specs, scope: PodScope(platform: platform))
      } else if let type = childTypes[pair.key] {
        for child in pair.value.elements {
          // Early releases of CocoaPods wrote test specs among the subspecs.
          let childType = type == .library && child["test_type"] != nil ? .test : type
          let name = child["name"]?.spelling ?? defaultName(of: childType)
          specs.append(Podspec(name: name, parent: position, type: childType, location: child.location))
          read(child, into: specs.count - 1, of: &specs)
        }
      } else if case .map(let members) = pair.value.value {
        for member in members {
          specs[position].add([member.key], to: pair.key, in: scope, at: member.keyNode.location)
        }
      } else {
        let values = ([pair.value] + pair.value.elements).compactMap(\.spelling)
        specs[position].add(values, to: pair.key, in: scope, at: pair.keyNode.location)
      }
    }
  }

  private static let childTypes: [String: ModuleType] = [
    "subspecs": .library, "testspecs": .test, "appspecs": .executable,
  ]

  static func defaultName(of type: ModuleType) -> String {
    type == .test ? "Tests" : "App"
  }
}

extension [Podspec] {
  /// The index of a spec and of each spec around it, innermost first.
  func lineage(of position: Int) -> [Int] {
    [Int](sequence(first: position) { self[$0].parent })
  }

  /// The name with those of the specs around it, as in `Firebase/Core`.
  func fullName(of position: Int) -> String {
    lineage(of: position).reversed().map { self[$0].name }.joined(separator: "/")
  }
}
