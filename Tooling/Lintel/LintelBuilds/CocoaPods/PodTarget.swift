import LintelManifest
import LintelSupport

/// The specs that CocoaPods builds as one target: the pod with its subspecs, or one test spec or app spec.
struct PodTarget {
  /// The spec that makes the target, and then its subspecs. Each has the platforms that it is built for.
  let specs: [Podspec]
  /// As Podfile.lock has it, such as `Cards/Tests`.
  let fullName: String

  /// The pod's own target first.
  static func all(in specs: [Podspec]) -> [PodTarget] {
    let startsTarget = { (position: Int) in position == 0 || specs[position].type != .library }
    var members: [Int: [Podspec]] = [:]
    for position in specs.indices {
      let lineage = specs.lineage(of: position)
      let declared = lineage.map { specs[$0].platforms }.first { !$0.isEmpty }
      var spec = specs[position]
      spec.platforms = declared ?? PodScope.platforms
      members[lineage.first(where: startsTarget) ?? 0, default: []].append(spec)
    }
    return members.sorted(on: \.key).map {
      PodTarget(specs: $0.value, fullName: specs.fullName(of: $0.key))
    }
  }

  var type: ModuleType { specs[0].type }
  var location: Location { specs[0].location }
  var pod: String { PodfileLock.rootName(of: fullName) }
  var vendoredFrameworks: [String] { specs.flatMap(\.vendoredFrameworks) }

  /// The name that CocoaPods gives to the target, such as `Cards-Unit-Tests`.
  var name: String {
    var parts = Path.components(of: fullName)
    if type == .test { parts.insert(specs[0].isUITest ? "UI" : "Unit", at: min(1, parts.count)) }
    return parts.joined(separator: "-")
  }

  /// The name that code imports. Only the pod itself can set it, and not a subspec.
  var moduleName: String {
    guard type == .library else { return name }
    return specs[0].moduleName ?? Self.identifier(from: specs[0].headerFolder ?? name)
  }

  /// Whether it only brings frameworks that are already built.
  var isBinary: Bool {
    let hasSources = specs.contains { !$0.sources.isEmpty }
    return type == .library && !hasSources && !vendoredFrameworks.isEmpty
  }

  /// CocoaPods keeps a leading digit, and writes one underscore for a run of other characters.
  private static func identifier(from name: String) -> String {
    let prefix = name.first?.isNumber == true ? "_" : ""
    var identifier = ""
    for character in Module.importName(for: prefix + name) {
      let isRepeated = character == "_" && identifier.last == "_"
      if !isRepeated { identifier.append(character) }
    }
    return identifier
  }
}
