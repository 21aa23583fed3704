import LintelSupport

extension Subprocess {
  /// What a program prints. It is nil if this machine lacks the program, or if that fails or prints nothing.
  static func answer(of command: [String]) -> String? {
    guard let result = try? run(command), result.status == 0, case let text = result.text.trimmed else { return nil }
    return text.isEmpty ? nil : text
  }
}
