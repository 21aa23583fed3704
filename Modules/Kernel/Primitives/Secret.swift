/// A type that shows nothing of itself when it is printed, interpolated or dumped, and so in no log or error.
public protocol SelfRedacting: CustomStringConvertible, CustomDebugStringConvertible, CustomReflectable {}

extension SelfRedacting {
  public var description: String { "<redacted>" }
  public var debugDescription: String { description }
  public var customMirror: Mirror { Mirror(self, children: []) }
}

/// A password, passcode, code or token. Only `exposed` and encoding give its text away.
public struct Secret: SelfRedacting, Hashable, Codable, Sendable {
  public let exposed: String

  public init(_ text: String = "") { exposed = text }

  public init(from decoder: any Decoder) throws {
    exposed = try String(from: decoder)
  }

  public func encode(to encoder: any Encoder) throws {
    try exposed.encode(to: encoder)
  }
}
