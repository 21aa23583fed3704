import CoreStorage
import Foundation
import TestSupport
import Testing

struct FilePrivacyTests {
  private let folder: ScratchFolder
  private let databaseFiles: [String] = ["a.db", "a.db-wal", "a.db-shm"]

  init() throws { folder = try ScratchFolder() }

  private func openDatabase() throws -> Database {
    try Database(path: folder["a.db"], migrations: ["CREATE TABLE notes (text TEXT)"])
  }

  @Test func aNewDatabaseItsLogsAndItsCopyArePrivate() throws {
    let database = try openDatabase()
    try database.copy(to: folder["copy.db"])
    for name in databaseFiles + ["copy.db"] {
      #expect(try folder.mode(of: name) == 0o600, "\(name)")
    }
    database.close()
  }

  @Test func anOldDatabaseAndItsLogsBecomePrivate() throws {
    let first = try openDatabase()
    for name in databaseFiles { chmod(folder[name], 0o644) }
    try openDatabase().close()
    for name in databaseFiles {
      #expect(try folder.mode(of: name) == 0o600, "\(name)")
    }
    first.close()
  }

  @Test func aFileBecomesPrivateWhenItIsReadOrWritten() throws {
    for name in ["read", "written.new", "other"] {
      try folder.write(name, "old")
      chmod(folder[name], 0o644)
    }
    #expect(try Folder(folder.path).read("read") == Data("old".utf8))
    try Folder(folder.path).write(Data([1]), to: "written")
    let modes = try ["read", "written", "other"].map(folder.mode(of:))
    #expect(modes == [0o600, 0o600, 0o644])
  }
}
