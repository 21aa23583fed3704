import Branding
import CoreHTTP
import DomainMoney
import Foundation
import LinuxCrypto
import Primitives

/// A second factor for one operation. Its token is bound to the key and to the exact bytes of the request.
struct StepUp: Document {
  fileprivate static let collection: DocumentCollection<Self> = .hidden("step-ups")

  /// The operation's key.
  let id: String
  let fingerprint: String
  let code: String
  let token: String
  let expiresAt: Date

  /// The same request again gives the same token, so that a lost reply does not use up the code.
  static func grant(_ call: APICall) throws -> API.Grant {
    let store = call.store
    let request = try call.body(API.StepUpRequest.self)
    let key = try OperationEndpoints.validatedKey(call.id)
    let known = try store.find(key, in: collection)
    let isRepeat = known?.isRepeated(by: request, at: store.now) == true
    // A repeat is a guess too, so it waits for the throttle like any other.
    try store.verify(store.owner, ifWrong: .wrongCode) { customer in
      isRepeat || customer.authenticator.consume(request.code, at: store.now)
    }
    if let known, isRepeat { return API.Grant(token: known.token) }
    let stepUp = StepUp(
      id: key,
      fingerprint: request.fingerprint,
      code: request.code,
      token: store.bank.entropy.token(),
      expiresAt: store.now + .minutes(5))
    try store.put(stepUp, in: collection)
    return API.Grant(token: stepUp.token)
  }

  private func isRepeated(by request: API.StepUpRequest, at now: Date) -> Bool {
    covers(request.fingerprint, at: now) && Digest.areEqual(code.data, request.code.data)
  }

  fileprivate func covers(_ request: String, at now: Date) -> Bool {
    now < expiresAt && fingerprint == request
  }
}

extension APICall {
  /// Uses up the step-up token, in the transaction of the operation.
  ///
  /// Call it after the other checks, so that no one is asked for a code only to be refused. When it throws, whatever
  /// the operation has written is undone.
  func requireStepUp() throws {
    let token = request.headers["step-up-token"] ?? ""
    guard let stepUp = try store.find(store.idempotencyKey ?? "", in: StepUp.collection),
      stepUp.covers(fingerprint, at: store.now),
      Digest.areEqual(stepUp.token.data, token.data)
    else { throw Problem.stepUpRequired }
    try store.remove(stepUp.id, from: StepUp.collection)
  }

  /// An amount above the brand's limit is large.
  func requireStepUp(ifLarge amount: Amount) throws {
    if amount.money.decimal > Brand.stepUpLimit { try requireStepUp() }
  }
}

extension Problem {
  fileprivate static let stepUpRequired: Problem = Problem(
    "step_up_required", status: 403,
    "This needs a second factor. Get a token for this key, and send it again.")
}
