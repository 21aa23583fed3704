import LintelManifest
import LintelSupport

/// The build settings of one target in one configuration, as far as its names depend on them.
struct BuildSettings {
  /// Looks a setting up at one level, such as the target's own settings or a line of an xcconfig.
  typealias Level = (String) -> String?

  /// How many references one value may take to expand. It ends a setting that refers to itself in a circle.
  private static let maximumReferences: Int = 256

  private let levels: [Level]

  /// - Parameter levels: The one that wins comes first.
  init(levels: [Level], targetName: String, projectName: String) {
    let defaults: Level = { name in
      switch name {
      case "TARGET_NAME", "TARGETNAME", "PRODUCT_NAME": targetName
      case "PROJECT_NAME", "PROJECT": projectName
      // Xcode turns it into an identifier, as is done with every module's name here.
      case "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME)"
      default: nil
      }
    }
    self.levels = levels + [defaults]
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
      for level in first..<levels.count where references <= maximumReferences {
        if let text = levels[level](name) { return expand(text, of: name, at: level) }
      }
      if first == 0 { unset.append(name) }
      return ""
    }

    /// Replaces the last `$(…)` or `${…}` first, so that a reference may be part of another's name.
    private mutating func expand(
      _ text: String,
      of name: String,
      at level: Int
    ) -> String {
      guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
      var bytes = Array(text.utf8)
      var searchEnd = bytes.count
      while let dollar = bytes[..<searchEnd].lastIndex(of: UInt8(ascii: "$")) {
        searchEnd = dollar
        let opener = bytes.dropFirst(dollar + 1).first
        let closer = UInt8(ascii: opener == UInt8(ascii: "(") ? ")" : "}")
        guard opener == UInt8(ascii: "(") || opener == UInt8(ascii: "{"),
          let close = bytes[dollar...].firstIndex(of: closer)
        else { continue }
        let parts = bytes[dollar + 2..<close].split(separator: UInt8(ascii: ":")).map {
          String(decoding: $0, as: UTF8.self)
        }
        let isInherited = parts.first == "inherited" || parts.first == name
        let found =
          isInherited
          ? value(of: name, from: level + 1)
          : value(of: parts.first ?? "", from: 0)
        let modified = parts.dropFirst().reduce(found, apply)
        bytes.replaceSubrange(dollar...close, with: modified.utf8)
        guard bytes.count <= 4096 else { return "" }
      }
      return String(decoding: bytes, as: UTF8.self)
    }

    private func apply(to text: String, modifier: String) -> String {
      switch modifier {
      case "c99extidentifier", "identifier": Module.importName(for: text)
      case "lower": text.lowercased()
      case "upper": text.uppercased()
      case _ where text.isEmpty && modifier.hasPrefix("default="):
        String(modifier.dropFirst("default=".count))
      default: text
      }
    }
  }
}

extension BuildTarget {
  /// Sets the module's name and aliases from the settings of each configuration.
  ///
  /// - Returns: The name of the product, or nothing if there is no configuration.
  mutating func applyNames(
    from configurations: [BuildSettings],
    notes: inout [BuildNote]
  ) -> [String] {
    let modules = configurations.map { $0.value(of: "PRODUCT_MODULE_NAME") }
    let resolved = modules.filter { $0.unset.isEmpty && !$0.text.isEmpty }
    let names = resolved.map { Module.importName(for: $0.text) }.unique()
    if let first = names.first {
      moduleName = first
      aliases = Array(names.dropFirst())
    } else if let unset = modules.flatMap(\.unset).first {
      let message =
        "the module name of \(name) depends on $(\(unset)), which no file here sets, so it is taken to be \(moduleName)"
      notes.append(BuildNote(location: location, message: message))
    }
    return configurations.prefix(1).map { $0.value(of: "PRODUCT_NAME").text }
  }
}
