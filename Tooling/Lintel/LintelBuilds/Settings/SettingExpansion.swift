import LintelSupport

/// Expands the references in build settings, such as `$(NAME_$(CONFIGURATION):default=Bank)`, as Xcode does.
struct SettingExpansion {
  private typealias Bytes = ArraySlice<UInt8>

  /// These two limits end a setting whose references multiply. Its value is then empty.
  private static let maximumReferences: Int = 256
  private static let maximumLength: Int = 4096

  private static let dollar: UInt8 = UInt8(ascii: "$")
  private static let colon: UInt8 = UInt8(ascii: ":")

  /// Whether another platform could have given another value.
  private(set) var dependsOnPlatform: Bool = false
  private let settings: BuildSettings
  private let platform: BuildPlatform
  private var unset: [String] = []
  private var references: Int = 0
  /// The settings that are being expanded, each with the values that it can still inherit.
  private var open: [(name: String, inherited: ArraySlice<String>)] = []

  init(of settings: BuildSettings, on platform: BuildPlatform) {
    self.settings = settings
    self.platform = platform
  }

  mutating func evaluate(_ name: String) -> BuildSettings.Value {
    unset = []
    references = 0
    let text = value(of: name) ?? ""
    let isOverLimit = references > Self.maximumReferences
    return BuildSettings.Value(text: isOverLimit ? "" : text, unset: unset)
  }

  /// A reference to a setting that is being expanded gives its inherited value, so no circle is possible.
  private mutating func value(of reference: String) -> String? {
    let name = reference == "inherited" ? open.last?.name ?? reference : reference
    let inherited = open.last { $0.name == name }?.inherited
    var candidates = inherited ?? writtenValues(of: name)[...]
    guard let text = candidates.popFirst() else {
      if inherited == nil { unset.append(name) }
      return nil
    }
    guard text.utf8.contains(Self.dollar) else { return text }
    open.append((name, candidates))
    defer { open.removeLast() }
    var rest = Bytes(text.utf8)
    return expand(&rest, closer: nil)
  }

  /// The values whose conditions hold, with the one that wins first.
  private mutating func writtenValues(of name: String) -> [String] {
    if name == "PLATFORM_NAME" {
      dependsOnPlatform = true
      return [platform.sdk]
    }
    var values: [String] = []
    for level in settings.levels {
      for assignment in level.assignments(of: name) where applies(assignment) {
        values.append(assignment.value)
      }
    }
    if let value = settings.defaultValue(of: name) { values.append(value) }
    return values
  }

  private mutating func applies(_ assignment: SettingAssignment) -> Bool {
    let configuration = settings.configuration
    for (parameter, pattern) in assignment.conditions {
      if parameter == "config" {
        guard pattern == configuration || NamePattern(pattern).matches(configuration) else {
          return false
        }
      } else {
        dependsOnPlatform = true
        guard platform.matches(pattern, of: parameter) else { return false }
      }
    }
    return true
  }

  /// Expands text up to its end. Inside a reference, it stops at a colon or at the closing bracket.
  private mutating func expand(_ rest: inout Bytes, closer: UInt8?) -> String {
    var text = ""
    while true {
      text += Self.take(from: &rest) { byte in
        let endsPart = closer != nil && (byte == closer || byte == Self.colon)
        return byte != Self.dollar && !endsPart
      }
      guard rest.first == Self.dollar else { return text }
      rest.removeFirst()
      references += 1
      guard references <= Self.maximumReferences, text.utf8.count <= Self.maximumLength else {
        references = Self.maximumReferences + 1
        rest = []
        return ""
      }
      text += expandReference(&rest)
    }
  }

  /// Reads what follows a dollar sign.
  private mutating func expandReference(_ rest: inout Bytes) -> String {
    guard let closer = Self.closer(of: rest.first) else {
      return expandBareReference(&rest)
    }
    rest.removeFirst()
    let unsetBefore = unset.count
    let name = expand(&rest, closer: closer)
    var text = value(of: name) ?? ""
    while rest.popFirst() == Self.colon {
      let operatorName = Self.take(from: &rest, while: \.isNameByte)
      let hasOperand = rest.first == UInt8(ascii: "=")
      if hasOperand { rest.removeFirst() }
      let operandStart = unset.count
      let operand = expand(&rest, closer: closer)
      if hasOperand, operatorName == "default" {
        // Only the side that is used needs its settings.
        let unusedSide = text.isEmpty ? unsetBefore..<operandStart : operandStart..<unset.count
        unset.removeSubrange(unusedSide)
      }
      text =
        hasOperand
        ? SettingOperator.replace(operatorName, of: text, with: operand)
        : SettingOperator.retrieve(operatorName, from: text)
    }
    return text
  }

  /// `$NAME` stays as it is written if nothing sets it, and `$$` is a dollar sign.
  private mutating func expandBareReference(_ rest: inout Bytes) -> String {
    let name = Self.take(from: &rest, while: \.isNameByte)
    guard name.isEmpty else { return value(of: name) ?? "$" + name }
    if rest.first == Self.dollar { rest.removeFirst() }
    return "$"
  }

  private static func closer(of opener: UInt8?) -> UInt8? {
    switch opener {
    case UInt8(ascii: "("): UInt8(ascii: ")")
    case UInt8(ascii: "{"): UInt8(ascii: "}")
    case UInt8(ascii: "["): UInt8(ascii: "]")
    default: nil
    }
  }

  private static func take(from rest: inout Bytes, while isWanted: (UInt8) -> Bool) -> String {
    let taken = rest.prefix(while: isWanted)
    rest = rest[taken.endIndex...]
    return String(decoding: taken, as: UTF8.self)
  }
}
