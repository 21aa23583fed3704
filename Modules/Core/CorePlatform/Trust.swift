/// Which server a transport may talk to. The chain is verified and the key is pinned: neither check replaces the other.
public struct Trust: Codable, Sendable {
  /// The root certificate, in PEM.
  public var anchor: String
  /// The SHA-256 of each public key that may answer (its DER SubjectPublicKeyInfo), in Base64.
  public var pins: [String]

  public init(anchor: String, pins: [String]) {
    self.anchor = anchor
    self.pins = pins
  }
}
