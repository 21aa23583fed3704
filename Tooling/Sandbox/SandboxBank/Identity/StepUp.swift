import CoreHTTP
import DomainMoney
import Foundation
import LinuxCrypto
import SharedKernel

/// A second factor for one operation. Its token is bound to the key and to the very bytes of the request.
struct StepUp: Document {
  private struct Challenge: Decodable {
    let code: String
    let fingerprint: String
  }

  fileprivate static let shelf: Shelf<StepUp> = .hidden("step-ups")

  /// The operation's key.
  let id: String
  let fingerprint: String
  let code: String
  let token: String
  let expiresAt: Date

  /// The same challenge again gives the same token, so that a lost reply does not use up the code.
  static func grant(_ call: Call) throws -> [String: String] {
    let (challenge, desk) = (try call.body(Challenge.self), call.desk)
    if let known = try desk.find(Operations.checked(call.id), in: shelf), desk.now < known.expiresAt,
      known.fingerprint == challenge.fingerprint, Digest.areEqual(known.code.data, challenge.code.data)
    {
      return ["token": known.token]
    }
    try desk.verify(desk.owner, code: challenge.code)
    let grant = StepUp(
      id: call.id, fingerprint: challenge.fingerprint, code: challenge.code, token: desk.bank.entropy.token(),
      expiresAt: desk.now + .minutes(5))
    try desk.put(grant, in: shelf)
    return ["token": grant.token]
  }
}

extension Call {
  /// Spends the token in the transaction of the posting. Call it after the other checks, so that no one is asked
  /// for a code only to be refused: throwing undoes whatever the operation has written.
  func requireStepUp(if isNeeded: Bool = true) throws {
    guard isNeeded else { return }
    guard let grant = try desk.find(desk.key ?? "", in: StepUp.shelf), desk.now < grant.expiresAt,
      grant.fingerprint == fingerprint,
      Digest.areEqual(grant.token.data, (request.headers["step-up-token"] ?? "").data)
    else {
      throw Problem(
        "step_up_required", status: 403, "This needs a second factor. Get a token for this key, and send it again.")
    }
    try desk.remove(grant.id, from: StepUp.shelf)
  }

  func requireStepUp(above500 amount: Amount) throws { try requireStepUp(if: amount.money.decimal > 500) }
}
