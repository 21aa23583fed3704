#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Another program, run to its end with no shell in between.
package struct Subprocess: Sendable {
  package let status: Int32
  package let output: [UInt8]
  package let errors: String
  package let elapsed: Duration
  package let peakMemoryBytes: Int

  package var text: String { String(decoding: output, as: UTF8.self) }

  /// Runs the program that the first argument names, looked up on the PATH.
  package static func run(
    _ arguments: [String],
    input: String = ""
  ) throws -> Subprocess {
    // Files instead of pipes: nothing can block, however much either stream holds.
    try Files.withTemporaryFolder { folder in
      let streams = ["input", "output", "errors"].map { Path.join(folder, $0) }
      try Files.create(streams[0], bytes: Array(input.utf8))
      let start = ContinuousClock.now
      let process = try spawn(arguments, streams: streams)
      var status: Int32 = 0
      var usage = rusage()
      while wait4(process, &status, 0, &usage) < 0 {
        guard errno == EINTR else { throw Files.failure(to: "wait for", arguments[0]) }
      }
      let elapsed = start.duration(to: .now)
      let signal = status & 0x7F
      return Subprocess(
        status: signal == 0 ? (status >> 8) & 0xFF : 128 + signal,
        output: try Files.read(streams[1], limit: .max),
        errors: String(decoding: try Files.read(streams[2], limit: .max), as: UTF8.self),
        elapsed: elapsed, peakMemoryBytes: usage.ru_maxrss * memoryUnit)
    }
  }

  #if canImport(Darwin)
    private typealias Actions = posix_spawn_file_actions_t?
    private static let memoryUnit: Int = 1
  #else
    private typealias Actions = posix_spawn_file_actions_t
    private static let memoryUnit: Int = 1024
  #endif

  private static func spawn(
    _ arguments: [String],
    streams: [String]
  ) throws -> pid_t {
    let actions = UnsafeMutablePointer<Actions>.allocate(capacity: 1)
    posix_spawn_file_actions_init(actions)
    let vector = arguments.map { strdup($0) } + [nil]
    defer {
      posix_spawn_file_actions_destroy(actions)
      actions.deallocate()
      for argument in vector { free(argument) }
    }
    for (descriptor, path) in streams.enumerated() {
      posix_spawn_file_actions_addopen(actions, Int32(descriptor), path, O_RDWR | O_CREAT, 0o600)
    }
    var process: pid_t = 0
    let code = posix_spawnp(&process, arguments[0], actions, nil, vector, environ)
    guard code == 0 else {
      throw Failure(
        "cannot run \(arguments[0]): \(String(cString: strerror(code)))",
        remedy: "Install \(arguments[0]) and put it on the PATH.")
    }
    return process
  }
}
