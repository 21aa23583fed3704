/// Work that a screen starts and does not wait for. Scripts and tests wait for all of it with `settled`.
@MainActor
public final class BackgroundWork {
  private var tasks: [Task<Void, Never>] = []

  public init() {}

  public func start(_ work: @escaping @MainActor () async -> Void) {
    var task: Task<Void, Never>?
    task = Task {
      await work()
      tasks.removeAll { $0 == task }
    }
    if let task { tasks.append(task) }
  }

  /// Returns once nothing is running, including what the running work has started.
  public func settled() async {
    while let task = tasks.first { await task.value }
  }
}
