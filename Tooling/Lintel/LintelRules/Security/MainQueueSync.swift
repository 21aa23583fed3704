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
    let main = Self.main
    return code.facts.enumerated().flatMap { file, facts in
      let references = facts.references
      let calls = references.indices.dropFirst().filter { index in
        guard references[index].qualifier == main else { return false }
        return Self.isBlockingCall(base: references[index - 1], method: references[index])
      }
      return calls.map { index in
        code.violation(at: (file, references[index])) { name in
          "DispatchQueue.main.\(name) blocks until the main thread is free"
        }
      }
    }
  }

  private static func isBlockingCall(base: Reference, method: Reference) -> Bool {
    let isMainQueue = base.name == main && base.qualifier == queue
    return isMainQueue && methods.contains(method.name)
  }
}
