import CoreHTTP
import Primitives

public enum Fault: String, CaseIterable, Sendable {
  /// The request is lost before the bank sees it.
  case dropRequest = "drop-request"
  /// The reply is a 503.
  case unavailable
  /// The request waits two seconds with its key in flight.
  case slow
  /// The work is done, and the reply is lost.
  case dropResponse = "drop-response"
  /// The work is done, and the reply breaks off.
  case truncate
}

/// How often the network in front of the bank misbehaves.
public struct Faults: Sendable {
  /// From 0 to 1.
  public var chances: [Fault: Double] = [:]
  /// Whether sign-in and token calls have faults too.
  public var affectsSignIn: Bool = false

  public init() {}

  func shouldInject(_ fault: Fault, into request: HTTPRequest, entropy: any Entropy) -> Bool {
    let isAffected = affectsSignIn || request.target.hasPrefix("/v1/")
    guard isAffected, let chance = chances[fault] else { return false }
    return entropy.fraction() < chance
  }
}
