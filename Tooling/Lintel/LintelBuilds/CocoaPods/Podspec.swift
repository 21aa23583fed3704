import LintelFiles
import LintelManifest
import LintelSupport

/// What a podspec says about one target: the pod with all of its subspecs, or one test spec or app spec.
struct Podspec {
  typealias LocatedText = (text: String, location: Location)

  /// The pod's name, or that of the test spec or app spec.
  var name: String
  let type: ModuleType
  let location: Location
  var moduleName: String?
  var isUITest: Bool = false
  var sources: [LocatedText] = []
  var excludes: [LocatedText] = []
  var dependencies: [LocatedText] = []
  var vendoredFrameworks: [String] = []
  /// Where the sources or the dependencies are given by code that is not run.
  var computedSources: Location?
  var computedDependencies: Location?

  /// Whether it only brings frameworks that are already built.
  var isBinary: Bool {
    let hasSources = !sources.isEmpty || computedSources != nil
    return type == .library && !hasSources && !vendoredFrameworks.isEmpty
  }

  /// Records one attribute, or that it is computed if `values` is nil. Lists add up across platforms and branches.
  mutating func set(
    _ attribute: String,
    to values: [String]?,
    at location: Location
  ) {
    let written = (values ?? []).map { ($0, location) }
    switch attribute {
    case "source_files":
      sources += written
      if values == nil { computedSources = location }
    case "exclude_files": excludes += written
    case "dependency":
      dependencies += written
      if values == nil { computedDependencies = location }
    case "module_name": moduleName = values?.first
    case "header_dir": moduleName = moduleName ?? values?.first
    case "test_type": isUITest = values == ["ui"]
    case "vendored_frameworks", "vendored_framework": vendoredFrameworks += values ?? []
    default: break
    }
  }

  /// The pod first, and then its test specs and app specs.
  static func read(_ path: String, in index: FileIndex) throws -> [Podspec] {
    let name = String(Path.name(of: path).split(separator: ".podspec").first ?? "")
    guard path.hasSuffix(".json") else {
      return try RubyPodspec(index.buildText(of: path), file: path, name: name).specs
    }
    let document = try index.buildDocument(at: path)
    _ = try document.pairs("a podspec")
    let podName = document["name"]?.spelling ?? name
    var specs = [Podspec(name: podName, type: .library, location: document.location)]
    add(document, to: 0, in: &specs)
    return specs
  }

  private static func add(
    _ node: Node,
    to position: Int,
    in specs: inout [Podspec]
  ) {
    for pair in node.members {
      switch pair.key {
      case "ios", "osx", "macos", "tvos", "watchos", "visionos": add(pair.value, to: position, in: &specs)
      case "subspecs":
        for subspec in pair.value.elements { add(subspec, to: position, in: &specs) }
      case "testspecs", "appspecs":
        let isTest = pair.key == "testspecs"
        for child in pair.value.elements {
          let name = child["name"]?.spelling ?? (isTest ? "Tests" : "App")
          let type: ModuleType = isTest ? .test : .executable
          specs.append(Podspec(name: name, type: type, location: child.location))
          add(child, to: specs.count - 1, in: &specs)
        }
      case "dependencies":
        for pod in pair.value.members {
          specs[position].set("dependency", to: [pod.key], at: pod.keyNode.location)
        }
      default:
        let values = ([pair.value] + pair.value.elements).compactMap(\.spelling)
        specs[position].set(pair.key, to: values, at: pair.keyNode.location)
      }
    }
  }
}
