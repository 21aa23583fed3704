import BankTestKit
import CoreDiagnostics
import CoreStorage
import Foundation
import PlatformTestKit
import Primitives
import ServiceErrors
import TestSupport
import Testing

struct FileTests {
  private let scratch: ScratchFolder
  private let folder: Folder

  init() throws {
    scratch = try ScratchFolder()
    folder = Folder(scratch.path)
  }

  @Test func aFilePassesTheSecretSuite() async throws {
    try await SecretStoringSuite.run {
      SecretFile("vault", in: folder)
    } makeUnreadable: {
      // Permissions would not stop root.
      try scratch.remove("vault")
      try scratch.makeFolder("vault")
    }
  }

  @Test func aFolderPassesTheExportSuite() throws {
    try ExportingSuite.run(on: FolderExporter(Folder(scratch["exports"]))) { path in
      try Data(contentsOf: URL(filePath: path))
    }
  }

  @Test func removingAFileAlsoRemovesItsUnfinishedWrite() throws {
    try folder.write(Data([1]), to: "a")
    try scratch.write("a.new", "half")
    try folder.remove("a")
    #expect(try folder.list() == [])
  }

  @Test func aMissingFolderIsEmptyAndAnUnreadableOneIsAnError() throws {
    try scratch.write("file", "")
    #expect(try Folder(scratch["missing"]).list() == [])
    #expect(throws: ServiceError.storageUnavailable) { try Folder(scratch["file"]).list() }
  }

  @Test func aFolderHasOneLockAtATime() throws {
    var first = try FolderLock(folder, timeout: 0)
    #expect(first != nil)
    #expect(try FolderLock(folder, timeout: 0) == nil)
    first = nil
    #expect(try FolderLock(folder, timeout: 10) != nil)
  }

  @MainActor
  @Test func aPlainFileIsVersionedAndADamagedOneIsLogged() throws {
    let log = Log(time: SystemTime(), path: scratch["app.log"])
    try PlainFile<Int>("a.json", in: folder, log: log).save(7)
    #expect(try scratch.read("a.json") == #"{"value":7,"version":1}"#)
    #expect(PlainFile<Int>("a.json", in: folder, log: log).value == 7)

    try scratch.write("a.json", "{")
    #expect(PlainFile<Int>("a.json", in: folder, log: log).value == nil)
    #expect(try folder.loggedFailures() == ["file.read": "storageDamaged"])
  }
}
