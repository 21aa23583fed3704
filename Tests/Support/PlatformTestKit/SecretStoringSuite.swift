import CorePlatform
import Foundation

/// Checks a `SecretStoring` adapter.
public enum SecretStoringSuite {
  /// - Parameters:
  ///   - makeAdapter: Each call stands for a launch of the app, on the same storage. It starts empty.
  ///   - makeUnreadable: Makes what is stored unreadable without removing it, as locking a phone does. It runs last.
  public static func run(makeAdapter: () -> any SecretStoring, makeUnreadable: () throws -> Void) async throws {
    try require(try makeAdapter().load() == nil, "load nil while nothing is stored")
    try makeAdapter().remove()

    let everyByte = Data(0...255)
    try makeAdapter().save(everyByte)
    try require(try makeAdapter().load() == everyByte, "keep the exact bytes across launches")
    try makeAdapter().save(Data([1]))
    try require(try makeAdapter().load() == Data([1]), "replace all that was stored")
    try makeAdapter().remove()
    try require(try makeAdapter().load() == nil, "load nil after `remove`")

    try makeAdapter().save(everyByte)
    try makeUnreadable()
    let error = await errorThrown { try makeAdapter().load() as Any }
    try require(error != nil, "throw, and not load nil, while stored bytes cannot be read")
  }
}
