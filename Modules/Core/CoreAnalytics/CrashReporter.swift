import CBacktrace
import CoreLogging
import CorePersistence
import Foundation
import Synchronization

/// Notes a crash as a signal and code offsets. No message and no memory is kept, since either could hold a secret.
public struct CrashReporter: Sendable {
  private static let name: String = "crash.bin"
  private static let depth: Int = 32
  /// A signal handler can reach only globals, and may not allocate.
  private static let path: Atomic<Int> = Atomic(0)

  private let folder: Folder

  public init(folder: Folder) { self.folder = folder }

  /// Also turns core dumps off for this process.
  public func install() {
    var none = rlimit(rlim_cur: 0, rlim_max: 0)
    setrlimit(__rlimit_resource_t(RLIMIT_CORE.rawValue), &none)
    Self.path.store(Int(bitPattern: strdup(folder[Self.name])), ordering: .sequentiallyConsistent)
    // The first call loads the unwinder, which the handler must not do.
    withUnsafeTemporaryAllocation(of: UnsafeMutableRawPointer?.self, capacity: 1) {
      _ = $0.baseAddress.map { backtrace($0, 1) }
    }
    for number in [SIGSEGV, SIGBUS, SIGILL, SIGABRT, SIGFPE, SIGTRAP] { signal(number) { CrashReporter.note($0) } }
  }

  /// Hands the last crash to telemetry, which drops it without consent.
  @MainActor
  public func report(to telemetry: Telemetry) async {
    guard let data = try? folder.read(Self.name) else { return }
    let words = data.withUnsafeBytes { bytes in
      stride(from: 0, to: min(bytes.count / 8, Self.depth + 1) * 8, by: 8).map {
        bytes.loadUnaligned(fromByteOffset: $0, as: Int.self)
      }
    }
    let frames = words.dropFirst().map { String($0, radix: 16) }.joined(separator: " ")
    telemetry.record("crash", for: .diagnostics, ["signal": words.first ?? 0, "frames": PublicText(frames)])
    if await telemetry.flush() { try? folder.remove(Self.name) }
  }

  private static func note(_ number: Int32) {
    if let path = UnsafePointer<CChar>(bitPattern: path.load(ordering: .sequentiallyConsistent)) {
      let file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
      withUnsafeTemporaryAllocation(of: UnsafeMutableRawPointer?.self, capacity: depth) { frames in
        guard let first = frames.baseAddress else { return }
        for index in -1..<Int(backtrace(first, Int32(depth))) {
          var word = index < 0 ? Int(number) : Int(bitPattern: frames[index]) &- Int(bitPattern: #dsohandle)
          _ = write(file, &word, 8)
        }
      }
    }
    signal(number, SIG_DFL)
    raise(number)
  }
}
