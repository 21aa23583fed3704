/// Runs asynchronous work one piece at a time, in the order in which it was asked for.
@MainActor
final class SerialTaskQueue {
  private var waiting: [CheckedContinuation<Void, Never>] = []
  private var isRunning: Bool = false

  func run<Value>(_ work: @MainActor () async -> Value) async -> Value {
    if isRunning {
      await withCheckedContinuation { waiting.append($0) }
    }
    isRunning = true
    defer { startNext() }
    return await work()
  }

  private func startNext() {
    if waiting.isEmpty {
      isRunning = false
    } else {
      waiting.removeFirst().resume()
    }
  }
}
