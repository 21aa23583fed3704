import CoreHTTP
import SharedKernel

public enum Fault: String, CaseIterable, Sendable {
  /// The request is lost before the bank sees it.
  case dropRequest = "drop-request"
  case unavailable
  /// The request waits two seconds with its key in flight.
  case slow
  /// The work is done, and the reply is lost.
  case dropResponse = "drop-response"
  case truncate
}

/// How often the network in front of the bank misbehaves.
public struct Faults: Sendable {
  /// From 0 to 1.
  public var chances: [Fault: Double] = [:]
  /// Whether sign-in and token calls suffer too.
  public var strikeSignIn: Bool = false

  public init() {}

  func strikes(_ fault: Fault, _ request: HTTPRequest, entropy: any Entropy) -> Bool {
    guard let chance = chances[fault], strikeSignIn || request.target.hasPrefix("/v1/") else { return false }
    return entropy.fraction() < chance
  }
}
