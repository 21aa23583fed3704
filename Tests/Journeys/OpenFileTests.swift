import Foundation
import TestSupport
import Testing

/// The tests start hundreds of programs from one process, so none may leave a file open in it.
struct OpenFileTests {
  private let printItsStreams: [String] = ["sh", "-c", "readlink /proc/$$/fd/0 /proc/$$/fd/1 /proc/$$/fd/2"]

  /// What the test process has open. Linux adds " (deleted)" to the name of a file that is gone.
  private func openFiles() throws -> Set<String> {
    let descriptors = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd")
    let names = descriptors.compactMap {
      try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/fd/\($0)")
    }
    return Set(names.map { $0.replacing(" (deleted)", with: "") })
  }

  @Test func aProgramThatRanLeavesNoFileOpen() throws {
    let streams = try Program.run(printItsStreams).checked().lines
    #expect(streams.count == 3)
    #expect(try openFiles().isDisjoint(with: streams))
  }

  @Test func aProgramThatWasTalkedToLeavesNoPipeOpen() async throws {
    var streams: [String] = []
    do {
      let program = try RunningProgram(printItsStreams)
      while let line = await program.nextLine() { streams.append(line) }
    }
    #expect(streams.count == 3)
    #expect(try openFiles().isDisjoint(with: streams))
  }
}
