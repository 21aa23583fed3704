/// An enum that the bank may add cases to. One that this version lacks reads as `unknown`.
public protocol OpenEnum: RawRepresentable<String>, Codable, Sendable {
  static var unknown: Self { get }
}

extension OpenEnum {
  public init(from decoder: any Decoder) throws {
    self = Self(rawValue: try String(from: decoder)) ?? .unknown
  }
}
