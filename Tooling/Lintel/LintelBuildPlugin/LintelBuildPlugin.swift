import Foundation
import PackagePlugin

/// Runs `lintel check` before a target is compiled, so that `swift build` fails on an error in that target's files.
@main
struct LintelBuildPlugin: BuildToolPlugin {
  struct MissingManifest: Error, CustomStringConvertible {
    let description: String = "There is no modules.yaml in the package's folder or above it. Run 'lintel init'."
  }

  /// SwiftPM runs a command only if the target needs its output, so a check that passes leaves an empty source file.
  private static let script: String =
    #""$1" check --format xcode --root "$2" --in "$3" && : >>"$4""#

  func createBuildCommands(
    context: PluginContext,
    target: any Target
  ) throws -> [Command] {
    guard let target = target as? SwiftSourceModuleTarget else { return [] }
    let root = try Self.root(above: context.package.directoryURL)
    let lintel = try context.tool(named: "lintel").url
    let workFolder = context.pluginWorkDirectoryURL
    let output = workFolder.appending(path: "LintelChecked.swift")
    let argumentURLs = [lintel, root, target.directoryURL, output]
    let arguments = argumentURLs.map { $0.path(percentEncoded: false) }
    let policyNames = ["modules.yaml", "lintel-baseline.json"]
    let policy = policyNames.map { root.appending(path: $0) }.filter(Self.exists)
    // A dependency can start to re-export what this target may not see.
    let dependencies = target.recursiveTargetDependencies.compactMap(\.sourceModule)
    let sources = ([target] + dependencies).flatMap {
      $0.sourceFiles(withSuffix: "swift").map(\.url)
    }
    return [
      .buildCommand(
        displayName: "Checking the architecture of \(target.name)", executable: URL(filePath: "/bin/sh"),
        arguments: ["-c", Self.script, "sh"] + arguments, environment: Self.environment(in: context),
        inputFiles: [lintel] + policy + sources, outputFiles: [output])
    ]
  }

  private static func root(above package: URL) throws -> URL {
    var folder = package
    while !exists(folder.appending(path: "modules.yaml")) {
      guard folder.pathComponents.count > 1 else { throw MissingManifest() }
      folder.deleteLastPathComponent()
    }
    return folder
  }

  /// A plugin's command may write only to its work folder, so the dumps of packages are cached there.
  private static func environment(in context: PluginContext) -> [String: String] {
    let cache = context.pluginWorkDirectoryURL.appending(path: "cache")
    return [
      "XDG_CACHE_HOME": cache.path(percentEncoded: false),
      "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin",
    ]
  }

  private static func exists(_ file: URL) -> Bool {
    FileManager.default.fileExists(atPath: file.path(percentEncoded: false))
  }
}
