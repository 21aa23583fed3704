import Foundation
import Primitives
import ServiceErrors

/// Notes in the data directory where a partial file is being filled, since the next launch may export elsewhere.
struct ExportNotes: Sendable {
  let home: Folder

  /// Returns the note's name, for `remove`.
  func add(_ exports: Folder) throws(ServiceError) -> String {
    let name = "export-\(UUID().uuidString).pending"
    try home.write(URL(filePath: exports.path).absoluteURL.path.data, to: name)
    return name
  }

  /// A note that stays only costs a look at its folder.
  func remove(_ name: String) {
    unlink(home[name])
  }

  /// A note is kept while its folder is missing, as on a drive that is unplugged.
  func removeAbandonedFiles() {
    let names = (try? home.list()) ?? []
    for name in names where name.hasSuffix(".pending") && Self.isNote(name) {
      guard let path = try? home.read(name)?.text, FileManager.default.fileExists(atPath: path) else { continue }
      PartialFile.removeAbandoned(in: Folder(path))
      remove(name)
    }
  }

  private static func isNote(_ name: String) -> Bool {
    name.wholeMatch(of: /export-[0-9A-F-]{36}\.pending/) != nil
  }
}
