/// Runs pieces of work one after the other, in the order that they were asked for.
@MainActor
final class Turns {
  private var waiting: [CheckedContinuation<Void, Never>] = []
  private var isTaken: Bool = false

  func take<Value>(_ work: @MainActor () async -> Value) async -> Value {
    if isTaken { await withCheckedContinuation { waiting.append($0) } }
    isTaken = true
    defer { if waiting.isEmpty { isTaken = false } else { waiting.removeFirst().resume() } }
    return await work()
  }
}
