import LintelSyntax

struct MainQueueSync: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "main-queue-sync",
    activation: .optIn,
    summary: "Swift code uses `DispatchQueue.main.sync` or `DispatchQueue.main.asyncAndWait`.",
    reason: "It deadlocks on the main thread, and on any thread that the main thread is waiting for.",
    remedy: "Use 'await MainActor.run', or 'DispatchQueue.main.async'.",
    failing: [
      Example(
        """
        func show() {
          DispatchQueue.main.sync { label.text = name } // fails
          Dispatch.DispatchQueue.main
            .asyncAndWait(execute: reload) // fails
        }
        """)
    ],
    passing: [
      Example(
        """
        func show() {
          DispatchQueue.main.async { queue.sync { reload() } }
          accounts.main.sync()
        }
        """)
    ])

  private static let queue: Name = "DispatchQueue"
  private static let main: Name = "main"
  private static let methods: NameSet = ["sync", "asyncAndWait"]

  func check(_ code: ModuleCode) -> [CodeViolation] {
    code.occurrences(of: Self.methods).compactMap { method in
      guard let base = method.qualifier, base.name == Self.main, base.qualifier?.name == Self.queue else { return nil }
      return method.violation { "DispatchQueue.main.\($0) blocks until the main thread is free" }
    }
  }
}
