/// The words that the generated app's names are made of.
enum Vocabulary {
  static let nouns: [String] = [
    "Account", "Address", "Alert", "Balance", "Banner", "Budget", "Card", "Category", "Contact", "Coupon",
    "Deposit", "Device", "Document", "Filter", "Goal", "Invoice", "Limit", "Loan", "Mandate", "Merchant",
    "Message", "Offer", "Payee", "Payment", "Profile", "Receipt", "Refund", "Reward", "Statement", "Transfer",
  ]
  static let verbs: [String] = [
    "add", "apply", "archive", "attach", "cancel", "check", "clear", "close", "confirm", "copy",
    "decline", "edit", "export", "fetch", "find", "hide", "load", "lock", "merge", "open",
    "pause", "pin", "refresh", "remove", "rename", "restore", "save", "select", "share", "update",
  ]
  /// 900 names, such as `archivePayee`.
  static let phrases: [String] = verbs.flatMap { verb in nouns.map { verb + $0 } }
}
