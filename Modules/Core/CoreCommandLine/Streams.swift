import Foundation
import Primitives

/// A program's standard streams, and the text files that people hand it.
public enum Streams {
  public static var isInteractive: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

  /// Writes to standard output, and throws if that fails.
  public static func show(_ text: String) throws(UsageError) {
    guard write(text, to: .standardOutput) else {
      throw UsageError("cannot write the output. Check where it is sent.")
    }
  }

  /// Writes a line of progress to standard output. The program goes on if nothing reads it.
  public static func say(_ line: String) {
    write(line + "\n", to: .standardOutput)
  }

  /// Writes an error message to standard error, after the program's name.
  public static func complain(_ message: String, as program: String) {
    write("\(program): \(message.withoutControls)\n", to: .standardError)
  }

  /// The next line of standard input. The caller's actor goes on with other work meanwhile.
  public static func nextLine() async -> String? {
    await withCheckedContinuation { continuation in
      Thread.detachNewThread { continuation.resume(returning: readLine()) }
    }
  }

  /// A file's text, as UTF-8 or as UTF-16 with a byte order mark.
  public static func text(ofFile path: String) throws(UsageError) -> String {
    guard let handle = FileHandle(forReadingAtPath: path), let data = try? handle.readToEnd() ?? Data() else {
      throw UsageError("cannot read \(path). Check that it is a file, and that you may read it.")
    }
    let isWide = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    guard let text = String(data: data, encoding: isWide ? .utf16 : .utf8) else {
      throw UsageError("\(path) is not UTF-8 text. Save it as UTF-8.")
    }
    return String(text.drop { $0 == "\u{FEFF}" })
  }

  /// Returns whether the text was written.
  @discardableResult
  private static func write(_ text: String, to stream: FileHandle) -> Bool {
    do {
      try stream.write(contentsOf: text.data)
      return true
    } catch {
      return false
    }
  }
}
