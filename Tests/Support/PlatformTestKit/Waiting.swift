import Synchronization

/// Whether the condition comes true within about ten seconds.
func becomesTrue(
  isolation: isolated (any Actor)? = #isolation,
  _ condition: () async throws -> Bool
) async throws -> Bool {
  for _ in 1...500 {
    if try await condition() { return true }
    try await Task.sleep(for: .milliseconds(20))
  }
  return false
}

/// Starts a wait and interrupts it. Returns whether it then ends with nil, so a faulty adapter cannot hang a suite.
func endsWithNil<Value: Sendable>(
  isolation: isolated (any Actor)? = #isolation,
  _ wait: sending @escaping @isolated(any) () async -> Value?,
  after interrupt: (Task<Value?, Never>) -> Void
) async throws -> Bool {
  let task = Task(operation: wait)
  let ending = Ending()
  Task {
    let isNil = await task.value == nil
    ending.isNil.withLock { $0 = isNil }
  }
  try await Task.sleep(for: .milliseconds(50))
  interrupt(task)
  return try await becomesTrue { ending.isNil.withLock { $0 } }
}

private final class Ending: Sendable {
  let isNil: Mutex<Bool> = Mutex(false)
}
