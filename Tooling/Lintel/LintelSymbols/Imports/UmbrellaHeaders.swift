import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

extension SourceTree {
  /// The paths of the umbrella headers that are as Xcode wrote them: they import frameworks and declare a version.
  ///
  /// Nearly every framework target has one, and it does not make the module an Objective-C one.
  func plainUmbrellaHeaders(in repository: Repository) throws -> Set<String> {
    let candidates = files.joined().filter { file in
      guard file.language != .swift else { return false }
      return Path.name(of: file.path) == file.scope.module.importName + ".h"
    }
    let plain = try candidates.filter { header in
      let source = try SourceText(reading: header.path, in: repository.root)
      let lines = source.text(0..<source.count).lines
      return lines.allSatisfy { Self.declaresNothing($0.trimmed) }
    }
    return Set(plain.map(\.path))
  }

  private static func declaresNothing(_ line: String) -> Bool {
    if line.isEmpty || line.hasPrefix("//") { return true }
    if line.hasPrefix("FOUNDATION_EXPORT") {
      return line.hasSuffix("VersionNumber;") || line.hasSuffix("VersionString[];")
    }
    let frameworks = ["Foundation", "UIKit", "AppKit", "Cocoa"]
    return frameworks.contains { line == "#import <\($0)/\($0).h>" }
  }
}

extension ModuleGraph {
  /// The names that these files import, by module id.
  func imports(in paths: Set<String>) -> [[String]] {
    let fileNames = Set(paths.map(Path.name))
    return scanned.map { scanned in
      guard fileNames.contains(scanned.module.importName + ".h") else { return [] }
      return scanned.importGroups.joined().filter { paths.contains($0.location.file) }.map(\.name)
    }
  }
}
