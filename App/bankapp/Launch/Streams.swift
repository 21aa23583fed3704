import Foundation
import SharedKernel

/// The program's standard streams, and the text files that people hand it.
enum Streams {
  static var isInteractive: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

  static func show(_ text: String) throws(LaunchError) {
    do {
      try FileHandle.standardOutput.write(contentsOf: Data(text.utf8))
    } catch {
      throw LaunchError("cannot write the output. Check where it is sent.")
    }
  }

  static func complain(_ message: String) {
    try? FileHandle.standardError.write(contentsOf: Data("bankapp: \(message.withoutControls)\n".utf8))
  }

  /// A file's text, as UTF-8 or as UTF-16 with a byte order mark.
  static func text(ofFile path: String) throws(LaunchError) -> String {
    guard let handle = FileHandle(forReadingAtPath: path), let data = try? handle.readToEnd() ?? Data() else {
      throw LaunchError("cannot read \(path). Check that it is a file, and that you may read it.")
    }
    let isWide = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    guard let text = String(data: data, encoding: isWide ? .utf16 : .utf8) else {
      throw LaunchError("\(path) is not UTF-8 text. Save it as UTF-8.")
    }
    return String(text.drop { $0 == "\u{FEFF}" })
  }
}
