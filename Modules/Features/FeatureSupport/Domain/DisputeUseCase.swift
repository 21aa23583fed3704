import BankKernel
import DomainAccount
import DomainPayment

/// The transaction to dispute, and the cases that are open already.
struct DisputeSource {
  let transaction: Transaction
  let cases: [SupportCase]
}

struct DisputeDraft {
  var reason: String = Dispute.Reason.unrecognised.rawValue
  var details: String = ""
}

struct DisputeUseCase: FormUseCase {
  let repository: any SupportRepository
  let account: String

  func execute(
    _ draft: DisputeDraft, given source: DisputeSource, _ context: InputContext
  ) throws(InputError) -> Proposal<Dispute, PaymentReceipt> {
    let transaction = source.transaction
    guard transaction.isDisputable else {
      throw InputError(DisputeProblem.notDisputable)
    }
    guard !source.cases.contains(where: { $0.transaction == transaction.id }) else {
      throw InputError(DisputeProblem.alreadyDisputed)
    }
    let input = FormInput(draft)
    let dispute = Dispute(
      account: account,
      transaction: transaction,
      reason: try input.choice(\.reason, of: Dispute.Reason.self),
      details: try input.text(\.details, limit: 500, isOptional: true))
    return Proposal(dispute, repository.open(dispute))
  }
}
