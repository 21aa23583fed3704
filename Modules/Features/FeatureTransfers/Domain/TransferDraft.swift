import DomainAccount
import DomainPayment

struct TransferDraft {
  var from: String
  var to: String
  var amount: AmountDraft = AmountDraft()
  var note: String = ""
  var timing: TimingDraft = TimingDraft()

  /// From the first account to the next in its currency, or else to the next of any.
  init(among accounts: [Account]) {
    let source = accounts.first
    let others = accounts.dropFirst()
    let target = others.first { $0.currency == source?.currency } ?? others.first
    from = source?.id ?? ""
    to = target?.id ?? ""
  }
}
