import BankTestKit
import CoreHTTP
import Operations
import Primitives
import TestKit

/// Checks that nothing is sent under a consent after the press that withdraws it, and that the bank gets the withdrawal.
@MainActor
final class WithdrawalChecker {
  /// The purposes that the customer has withdrawn, and has not given again.
  var withdrawn: Set<String> = []
  private let phone: Phone
  private var leak: String?

  init(_ phone: Phone) {
    self.phone = phone
  }

  func noteSending(_ request: HTTPRequest) {
    for purpose in withdrawn.sorted() where Self.needsConsent(request, to: purpose) {
      leak = "\(request.target) was sent after \(purpose) was withdrawn"
    }
    // At a bank that replays, no app can stop an earlier request that is still on its way.
    let isWithdrawal = request.body.text.contains(#""isGiven":false"#)
    if isWithdrawal, phone.dialect != .settle { phone.network.deliverLate() }
  }

  /// A restored bank may have lost a withdrawal that it had confirmed. One that is still queued must reach it.
  func noteRestore() throws {
    // A locked app cannot say what it has queued.
    let pending = (try? phone.pending) ?? []
    let queued = pending.filter(\.isPersistent).map(\.label.subject)
    withdrawn = try withdrawn.filter { purpose in
      try queued.contains(purpose) || !phone.bankHasConsent(purpose)
    }
  }

  /// Call it once the faults have ended and nothing is pending.
  func checkFinalState() throws {
    if let leak { throw Mismatch(leak) }
    for purpose in withdrawn.sorted() where try phone.bankHasConsent(purpose) {
      throw Mismatch("\(purpose) was withdrawn, and the bank still has it as given")
    }
  }

  private static func needsConsent(_ request: HTTPRequest, to purpose: String) -> Bool {
    if request.target == "/v1/traces" { return purpose == "diagnostics" }
    return request.body.text.contains(#""purpose":"\#(purpose)""#)
  }
}
