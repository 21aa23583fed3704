import LintelManifest
import LintelSupport

/// What one file uses of another part of its own target: of a folder module, or of what is left of the host.
package final class FolderUse: Sendable {
  package let scope: SourceScope
  package let target: Module
  /// The file and the line of the first use.
  package let location: Location
  /// Where the first use starts in the file, in bytes.
  package let offset: Int
  /// Each name once, in the order of the file.
  package let names: [String]

  package init(scope: SourceScope, target: Module, location: Location, offset: Int, names: [String]) {
    self.scope = scope
    self.target = target
    self.location = location
    self.offset = offset
    self.names = names
  }
}

extension ModuleGraph {
  /// The names that a module uses of another part of its target, sorted.
  package func names(usedBy module: Module, from target: Module) -> [String] {
    let uses = folderUses[module, default: []].filter { $0.target === target }
    return Set(uses.flatMap(\.names)).sorted()
  }
}
