import LintelManifest
import LintelSupport

/// A folder module, with what it would take to make a real module of it.
package struct ExtractionCandidate: Sendable {
  /// A declaration of the host or of another folder that the folder names directly.
  package struct Blocker: Hashable, Sendable {
    package let module: Module
    /// Its name under its types: `Session.user`.
    package let name: String
    package let location: Location
  }

  package let module: Module
  package let lines: Int
  /// The lines of its host, with those of all of the host's folders.
  package let hostLines: Int
  /// How many declarations would get a wider access level.
  package let widens: Int
  /// In order of module, file and line.
  package let blockers: [Blocker]
  /// The folders that it forms a loop with.
  package internal(set) var loop: [Module] = []
  /// Whether a person has to change code first: in this folder, or in one that it uses.
  package internal(set) var needsManualWork: Bool = false

  package var isReady: Bool { blockers.isEmpty }

  /// The other folders that it uses.
  package var usedFolders: [Module] { blockers.map(\.module).unique().filter(\.isFolder) }

  /// Its blockers in what is left of the host.
  package var hostBlockers: [Blocker] { blockers.filter { !$0.module.isFolder } }
}
