/// Work that a screen starts and does not wait for. Scripts and tests wait for all of it with `settled`.
@MainActor
public final class BackgroundWork {
  private var jobs: [Job] = []
  private var waiters: [CheckedContinuation<Void, Never>] = []

  public init() {}

  /// Runs a step that may take minutes, such as a download. Meanwhile `settledExceptLongSteps` ignores its caller.
  public static func longStep<Value>(_ step: @MainActor () async -> Value) async -> Value {
    let job = CurrentJob.value
    job?.longSteps += 1
    job?.owner?.wakeWaiters()
    defer { job?.longSteps -= 1 }
    return await step()
  }

  public func start(_ work: @escaping @MainActor () async -> Void) {
    let job = Job()
    job.owner = self
    jobs.append(job)
    job.task = Task {
      await CurrentJob.$value.withValue(job) { await work() }
      jobs.removeAll { $0 === job }
      job.task = nil
      wakeWaiters()
    }
  }

  /// Returns once nothing is running, including what the running work has started.
  public func settled() async {
    while let task = jobs.first?.task { await task.value }
  }

  /// Returns once all the work that is still running is in a `longStep`.
  public func settledExceptLongSteps() async {
    while jobs.contains(where: { $0.longSteps == 0 }) {
      await withCheckedContinuation { waiters.append($0) }
    }
  }

  private func wakeWaiters() {
    for waiter in waiters { waiter.resume() }
    waiters = []
  }
}

@MainActor
private final class Job {
  weak var owner: BackgroundWork?
  var task: Task<Void, Never>?
  var longSteps: Int = 0
}

private enum CurrentJob {
  @TaskLocal static var value: Job?
}
