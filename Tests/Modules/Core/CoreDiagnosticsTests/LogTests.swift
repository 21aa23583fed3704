import CoreDiagnostics
import Primitives
import ServiceErrors
import TestSupport
import Testing

struct LogTests {
  private let folder: ScratchFolder
  private let log: Log

  init() throws {
    folder = try ScratchFolder(files: ["app.log": ""])
    log = Log(time: SystemTime(), path: folder["app.log"])
  }

  private func lines() throws -> [[String: String]] {
    try folder.read("app.log").split(separator: "\n").map { line in
      try JSON.decode([String: String].self, from: String(line).data).filter { $0.key != "at" }
    }
  }

  @Test func aFieldCannotBreakTheLineOrReplaceTheEvent() throws {
    log.record("sync", .info, ["event": 1, "text": PublicText("a\nb")])
    #expect(try lines() == [["event": "sync", "level": "info", "text": "a\nb"]])
  }

  @Test func aFailureIsLoggedWithoutItsDetailAndALockIsNoFailure() throws {
    log.recordFailure(of: "save", .refused(Refusal(code: "no_funds", detail: "A name and an amount")))
    log.recordFailure(of: "save", .signInNeeded)
    #expect(try lines() == [["event": "save", "level": "warning", "error": "no_funds"]])
  }

  @Test func aFileOverAMegabyteStartsAgain() throws {
    try folder.write("app.log", String(repeating: "x", count: 1 << 20 + 1))
    log.record("first")
    log.record("second")
    #expect(try lines().map { $0["event"] } == ["first", "second"])
  }
}
