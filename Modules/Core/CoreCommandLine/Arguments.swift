/// Why a program could not do what it was asked, with what to do about it. It ends the program with status 2.
public struct UsageError: Error, CustomStringConvertible {
  public let description: String

  public init(_ description: String) { self.description = description }
}

/// A command line. Each part is taken as it is read, and `finish` refuses what is left.
public struct Arguments {
  public private(set) var wantsHelp: Bool = false
  public private(set) var wantsVersion: Bool = false
  private let program: String
  private var words: [String] = []
  private var options: [(name: String, value: String)] = []

  /// - Parameter switches: The options that take no value. Any other takes the next word, or what follows its `=`.
  public init(_ arguments: some Sequence<String>, switches: Set<String>, program: String) throws(UsageError) {
    self.program = program
    var rest = Array(arguments)[...]
    while let argument = rest.popFirst() {
      switch argument {
      case "--help", "-h", "help": wantsHelp = true
      case "--version": wantsVersion = true
      case _ where switches.contains(argument): options.append((argument, ""))
      case _ where !argument.hasPrefix("--"): words.append(argument)
      default:
        let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        let name = String(parts[0])
        let value = parts.count == 2 ? String(parts[1]) : rest.popFirst() ?? ""
        guard !value.isEmpty, !value.hasPrefix("--"), !switches.contains(name) else {
          throw mistake("\(name) is not an option, or is not followed by its value")
        }
        options.append((name, value))
      }
    }
  }

  /// Takes the next argument that is not an option.
  public mutating func word() -> String? {
    words.isEmpty ? nil : words.removeFirst()
  }

  /// Takes a switch.
  public mutating func isOn(_ name: String) -> Bool {
    !values(name).isEmpty
  }

  /// Takes an option. If it is given more than once, the last value counts.
  public mutating func value(_ name: String) -> String? {
    values(name).last
  }

  public mutating func values(_ name: String) -> [String] {
    defer { options.removeAll { $0.name == name } }
    return options.filter { $0.name == name }.map(\.value)
  }

  public mutating func number(_ name: String, in range: ClosedRange<Int>) throws(UsageError) -> Int? {
    guard let text = value(name) else { return nil }
    guard let number = Int(text), range.contains(number) else {
      throw mistake("\(name) takes a whole number from \(range.lowerBound) to \(range.upperBound), not '\(text)'")
    }
    return number
  }

  /// Throws if an argument has not been taken.
  public func finish() throws(UsageError) {
    guard let extra = options.first?.name ?? words.first else { return }
    throw mistake("'\(extra)' is not an argument here")
  }

  /// An error that points to the program's help.
  public func mistake(_ text: String) -> UsageError {
    UsageError("\(text). See '\(program) --help'.")
  }
}
