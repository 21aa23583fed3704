import LintelFiles
import LintelManifest
import LintelSupport

/// The text of MODULE.bazel and .bazelrc.
enum WorkspaceFiles {
  /// The releases that the export has been built with.
  private static let versions: [(module: String, version: String)] = [
    ("platforms", "1.0.0"), ("rules_cc", "0.2.14"), ("rules_swift", "3.6.1"),
  ]
  /// Bazel has no such flag for visionOS, and stops at a flag that it does not know.
  private static let minimumOSFlags: [String: [String]] = [
    "ios": ["ios"],
    "macos": ["macos", "host_macos"],
    "tvos": ["tvos"],
    "watchos": ["watchos"],
  ]

  /// A team adds modules of its own in files such as `apple.MODULE.bazel`, which this one includes.
  ///
  /// - Parameter buildFiles: The text of each exported BUILD file.
  static func module(
    for layout: BazelLayout, buildFiles: [String]
  ) throws -> String {
    let name = moduleName(of: layout.manifest)
    let declaration = name.isEmpty ? [] : ["module(name = \(name.starlarkLiteral))"]
    let used = versions.filter { entry in
      buildFiles.contains { Array($0.utf8).mentions("\"@\(entry.module)//") }
    }
    let dependencies = used.map { module, version in
      "bazel_dep(name = \(module.starlarkLiteral), version = \(version.starlarkLiteral))"
    }
    let rootNames = try layout.index.entries(of: "").map(\.name)
    let teamFiles = rootNames.filter { $0.hasSuffix(".MODULE.bazel") }
    let includes = teamFiles.map { ["include(\("//:\($0)".starlarkLiteral))"] }
    let sections = [declaration, dependencies] + includes
    return sections.filter { !$0.isEmpty }.map(\.text).joined(separator: "\n")
  }

  /// The package's name in the form that Bazel allows: ASCII words in lower case, starting with a letter.
  private static func moduleName(of manifest: Manifest) -> String {
    let words = manifest.generation.package?.name.words ?? []
    let asciiWords = words.filter { $0.allSatisfy(\.isASCII) }
    let fromFirstLetter = asciiWords.drop { $0.first?.isLetter != true }
    return fromFirstLetter.map(\.asciiLowercased).joined(separator: "_")
  }

  /// On Linux, rules_swift links with the Swift toolchain's clang. Before version 4, it fails to wrap a module for
  /// the debugger unless Swift is in /usr/bin.
  private static let linuxOptions: [String] = [
    "common --enable_platform_specific_config",
    "common:linux --repo_env=CC=clang",
    "common:linux --features=swift.no_embed_debug_module",
  ]

  /// The lines of .bazelrc that the build needs.
  static func options(for layout: BazelLayout) -> [String] {
    let minimums = layout.platforms.sorted(on: \.key).flatMap { platform, version in
      let flags = minimumOSFlags[platform, default: []]
      return flags.map { "common --\($0)_minimum_os=\(version)" }
    }
    return linuxOptions + minimums
  }

  /// The lines of .bazelrc that load the team's options and each developer's own.
  static let optionImports: [String] = [
    "try-import %workspace%/team.bazelrc",
    "try-import %workspace%/user.bazelrc",
  ]
}
