import LintelManifest
import LintelSupport

/// The build settings of one target in one configuration, as far as its names depend on them.
struct BuildSettings {
  /// Looks a setting up at one level, such as the target's own settings or a line of an xcconfig.
  typealias Level = (String) -> String?

  /// How many references one value may take to expand. It ends a setting that refers to itself in a circle.
  private static let mostReferences: Int = 256

  private let levels: [Level]

  /// - Parameter levels: The one that wins comes first.
  init(levels: [Level], targetName: String, projectName: String) {
    let defaults = [
      "TARGET_NAME": targetName, "TARGETNAME": targetName, "PROJECT_NAME": projectName, "PROJECT": projectName,
      "PRODUCT_NAME": "$(TARGET_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
    ]
    self.levels = levels + [{ defaults[$0] }]
  }

  /// A setting with its references expanded. One that is set nowhere expands to nothing, and is named in `unset`.
  func value(of name: String) -> (text: String, unset: [String]) {
    var expansion = Expansion(levels: levels)
    let text = expansion.value(of: name, from: 0)
    return (text, expansion.unset)
  }

  private struct Expansion {
    let levels: [Level]
    var unset: [String] = []
    var references: Int = 0

    mutating func value(of name: String, from first: Int) -> String {
      references += 1
      for level in first..<levels.count where references <= mostReferences {
        if let text = levels[level](name) { return expand(text, of: name, at: level) }
      }
      if first == 0 { unset.append(name) }
      return ""
    }

    /// Replaces the last `$(…)` or `${…}` first, so that a reference may be part of another's name.
    private mutating func expand(_ text: String, of name: String, at level: Int) -> String {
      var text = text
      var searchEnd = text.utf8.count
      while let dollar = text.utf8.prefix(searchEnd).lastIndex(of: UInt8(ascii: "$")) {
        searchEnd = text.utf8.distance(from: text.startIndex, to: dollar)
        let rest = text[dollar...].dropFirst()
        guard rest.first == "(" || rest.first == "{", let close = rest.firstIndex(of: rest.first == "(" ? ")" : "}")
        else { continue }
        let parts = rest[..<close].dropFirst().split(separator: ":").map(String.init)
        let isInherited = parts.first == "inherited" || parts.first == name
        let found = isInherited ? value(of: name, from: level + 1) : value(of: parts.first ?? "", from: 0)
        text.replaceSubrange(dollar...close, with: parts.dropFirst().reduce(found, apply))
        guard text.utf8.count <= 4096 else { return "" }
      }
      return text
    }

    private func apply(to text: String, modifier: String) -> String {
      switch modifier {
      case "c99extidentifier", "identifier": Module.importName(for: text)
      case "lower": text.lowercased()
      case "upper": text.uppercased()
      default: text.isEmpty && modifier.hasPrefix("default=") ? String(modifier.dropFirst(8)) : text
      }
    }
  }
}

extension BuildTarget {
  /// Takes its module's name from the settings of each configuration, and returns the names of what it builds.
  mutating func takeNames(from configurations: [BuildSettings], notes: inout [BuildNote]) -> [String] {
    let modules = configurations.map { $0.value(of: "PRODUCT_MODULE_NAME") }
    let names = modules.filter { $0.unset.isEmpty && !$0.text.isEmpty }.map { Module.importName(for: $0.text) }.unique()
    if let first = names.first {
      moduleName = first
      aliases = Array(names.dropFirst())
    } else if let unset = modules.flatMap(\.unset).first {
      let message =
        "the module name of \(name) depends on $(\(unset)), which no file here sets, so it is taken to be \(moduleName)"
      notes.append(BuildNote(location: location, message: message))
    }
    return configurations.map { $0.value(of: "PRODUCT_NAME").text }.unique()
  }
}

extension ModuleType {
  /// The type for one of Xcode's or Tuist's kinds of product, such as `com.apple.product-type.bundle.unit-test`.
  init(product: String) {
    let words = product.words.map(\.asciiLowercased)
    if words.contains(where: ["test", "tests", "testing"].contains) {
      self = .test
    } else if words.last == "macro" {
      self = .macro
    } else {
      self =
        words.contains(where: ["framework", "library", "bundle"].contains) || words.isEmpty ? .library : .executable
    }
  }
}
