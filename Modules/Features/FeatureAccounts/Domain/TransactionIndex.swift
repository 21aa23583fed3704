import BankKernel
import DomainAccount
import DomainMoney

/// What the history's index holds of a transaction. It is the same in every language, so a search for a word on the
/// screen looks for the tag or the digits that the word stands for.
enum TransactionIndex {
  /// Raise it whenever `text(of:)` changes, and each device builds its index again.
  static let version: Int = 1

  static func text(of transaction: Transaction) -> String {
    let words = "\(transaction.counterparty) \(transaction.note ?? "") \(transaction.reference)"
    let amount = transaction.amount
    let digitBytes = amount.decimalString.utf8.filter { $0 >= UInt8(ascii: "0") }
    let digits = String(decoding: digitBytes, as: UTF8.self)
    var tags = tag(of: transaction.category) + tag(of: transaction.status)
    if transaction.refundOf != nil { tags += refundTag }
    if transaction.dispute != nil { tags += disputeTag }
    return "\(words.searchable) \(digits) \(amount.currency.code.lowercased()) \(tags)"
  }

  // Folded text has no capitals, so a typed word is never mistaken for a tag, or a tag for a word.

  static let refundTag: String = "REFUND;"
  static let disputeTag: String = "DISPUTE;"

  static func tag(of category: Transaction.Category) -> String {
    "C:\(category.rawValue.uppercased());"
  }

  static func tag(of status: Transaction.Status) -> String {
    "S:\(status.rawValue.uppercased());"
  }
}
