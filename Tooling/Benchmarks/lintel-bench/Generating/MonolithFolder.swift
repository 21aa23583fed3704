/// One folder of a `GeneratedMonolith`: a coordinator, some dead code, and four files for each topic.
struct MonolithFolder {
  /// The library that declares what all folders share.
  static let base: String = "Core0"

  let name: String
  let group: String
  let topicCount: Int
  /// The names of the libraries whose types it uses.
  let libraries: [String]
  /// The feature that it uses in one file, against the policy.
  var borrowedFeature: String?
  var usesHost: Bool = false

  var path: String { "App/\(group)/\(name)" }
  var coordinatorPath: String { "\(path)/\(name)Coordinator.swift" }

  /// The names of the modules that are in the way of extracting it.
  var blockers: Set<String> {
    let others = libraries + [Self.base, borrowedFeature, usesHost ? "App" : nil].compactMap { $0 }
    return Set(others).subtracting([name])
  }

  /// Two types that only use each other, and a method of a live type.
  var deadSymbols: [String] {
    ["\(name)LegacyCache", "\(name)LegacyEntry", "\(name)Coordinator.migrate"]
  }

  func files() -> [String: String] {
    var choices = SeededChoices(seed: name)
    var files = [coordinatorPath: coordinator, "\(path)/\(name)LegacyCache.swift": deadCode]
    if name == Self.base { files["\(path)/Basics.swift"] = Self.basics }
    for (position, noun) in nouns.enumerated() {
      let library = libraries.isEmpty ? nil : libraries[position % libraries.count]
      let topic = MonolithTopic(
        type: name + noun,
        related: library.map { $0 + choices.pick(nouns) },
        firstVerb: choices.number(below: Vocabulary.verbs.count))
      for (file, text) in topic.files {
        files["\(path)/\(noun)/\(file)"] = "// \(file)\n// Part of \(name).\n\n" + text
      }
    }
    return files
  }

  private var nouns: [String] { Array(Vocabulary.nouns.prefix(topicCount)) }

  private var coordinator: String {
    var steps = nouns.map { "lines += \(name)\($0)View(model: \(name)\($0)ViewModel()).render()" }
    steps += libraries.map { "lines.append(\($0)\(nouns[0]).sample.title)" }
    if let borrowedFeature { steps.append("lines.append(\(borrowedFeature)\(nouns[0]).sample.title)") }
    if usesHost { steps.append("lines.append(AppSession.current.userName)") }
    return """
      import Foundation

      /// Opens the screens of \(name).
      struct \(name)Coordinator: Coordinator {
        func start() -> [String] {
          var lines: [String] = []
      \(steps.map { "    " + $0 }.joined(separator: "\n"))
          return lines.filter { !$0.isEmpty }
        }

        func migrate() -> Int {
          \(name)LegacyCache().entries.count
        }
      }

      """
  }

  private var deadCode: String {
    """
    import Foundation

    final class \(name)LegacyCache {
      var entries: [\(name)LegacyEntry] = []

      func update(title: String) {
        entries.append(\(name)LegacyEntry(title: title, cache: self))
      }
    }

    struct \(name)LegacyEntry {
      let title: String
      weak var cache: \(name)LegacyCache?
    }

    """
  }

  private static let basics: String = """
    import Foundation

    protocol Coordinator {
      func start() -> [String]
    }

    enum LoadState<Value> {
      case idle
      case loaded(Value)
      case failed(String)
    }

    enum StoreError: Error {
      case missing(Int)
    }

    extension String {
      var tidied: String { trimmingCharacters(in: .whitespaces) }
    }

    extension Int {
      func amountText(in currency: String) -> String { "\\(self / 100) \\(currency)" }
    }

    """
}
