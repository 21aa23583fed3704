import DomainAccount
import DomainPayment

struct TransferDraft {
  var from: String
  var to: String
  var amount: String = ""
  var note: String = ""
  var timing: TimingDraft = TimingDraft()

  /// From the first account to the next in its currency.
  init(among accounts: [Account]) {
    let source = accounts.first
    let target = accounts.dropFirst().first { $0.currency == source?.currency }
    from = source?.id ?? ""
    to = target?.id ?? ""
  }
}
