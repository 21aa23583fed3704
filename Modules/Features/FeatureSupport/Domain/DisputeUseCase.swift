import DomainAccount
import DomainPayment
import SharedKernel

struct Dispute {
  enum Reason: String, CaseIterable {
    case unrecognised, duplicate, undelivered
  }

  let account: String
  let transaction: Transaction
  let reason: Reason
  let details: String
}

struct DisputeDraft {
  var reason: String = Dispute.Reason.unrecognised.rawValue
  var details: String = ""
}

enum DisputeProblem: Error {
  case notDisputable, alreadyDisputed
}

struct DisputeUseCase: FormUseCase {
  let repository: any SupportRepository
  let account: String

  func execute(
    _ draft: DisputeDraft, given source: (transaction: Transaction, cases: [SupportCase]), _ context: InputContext
  ) throws(InputError) -> Proposal<Dispute, PaymentReceipt> {
    guard source.transaction.isDisputable else { throw InputError(DisputeProblem.notDisputable) }
    guard !source.cases.contains(where: { $0.transaction == source.transaction.id }) else {
      throw InputError(DisputeProblem.alreadyDisputed)
    }
    let dispute = Dispute(
      account: account, transaction: source.transaction,
      reason: try Input.choice(draft.reason, of: Dispute.Reason.self, at: "reason"),
      details: try Input.text(draft.details, at: "details", limit: 500, isOptional: true))
    return Proposal(dispute, repository.open(dispute))
  }
}
