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
    code.facts.enumerated().flatMap { file, facts in
      let neighbors = zip(facts.references, facts.references.dropFirst())
      return neighbors.filter(Self.isBlockingCall).map { _, method in
        code.violation(at: (file, method)) { name in
          "DispatchQueue.main.\(name) blocks until the main thread is free"
        }
      }
    }
  }

  private static func isBlockingCall(base: Reference, method: Reference) -> Bool {
    guard method.qualifier == main else { return false }
    let isMainQueue = base.name == main && base.qualifier == queue
    return isMainQueue && methods.contains(method.name)
  }
}
