import CorePlatform

/// Checks a `CrashReporting` adapter.
public enum CrashReportingSuite {
  /// - Parameters:
  ///   - makeAdapter: Each call stands for a launch of the app, on the same storage. It starts empty.
  ///   - crash: Crashes another process that has installed the adapter, or feeds the adapter a recorded crash.
  ///     It returns the signal's number.
  public static func run(makeAdapter: () -> any CrashReporting, crash: () async throws -> Int) async throws {
    try require(try makeAdapter().lastCrash() == nil, "report nothing before a crash")
    try makeAdapter().removeLastCrash()

    let signal = try await crash()
    let report = try makeAdapter().lastCrash()
    try require(report?.signal == signal, "report the crash's signal on the next launch")
    try require(report?.frames.isEmpty == false, "report the crash's stack frames")
    try require(try makeAdapter().lastCrash() == report, "keep a report until it is removed")

    try makeAdapter().removeLastCrash()
    try require(try makeAdapter().lastCrash() == nil, "forget a report that has been removed")
  }
}
