import LintelSupport

extension Subprocess {
  /// What a program prints. It is nil if this machine lacks the program, or if that fails or prints nothing.
  static func answer(of command: [String]) -> String? {
    guard let result = try? run(command), result.status == 0 else { return nil }
    let text = result.text.trimmed
    return text.isEmpty ? nil : text
  }
}
