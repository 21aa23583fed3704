import CoreCommandLine

extension Bank {
  /// Pays a merchant by card. Returns why it was declined, or nil if it was approved.
  ///
  /// - Parameter card: Its id or its last digits. By default it is the customer's first.
  public func purchase(_ amount: String, at merchant: String, card: String? = nil, by username: String) throws
    -> String?
  {
    try withStore(of: username) { store in
      let found = try store.all(API.Card.collection).first {
        card == nil || card == $0.id || card == $0.lastDigits
      }
      guard let found else {
        throw BackOfficeError(
          "'\(username)' has no such card. Give its id or its last four digits.")
      }
      let price = try Amount(typed: amount, found.limits.perDay.currency)
      return try store.purchase(price, at: merchant, with: found)
    }
  }
}

extension BackOfficeCommand {
  static let purchase: BackOfficeCommand = BackOfficeCommand(
    name: "purchase",
    summary: "Pay by card: --amount 12.50 [--merchant NAME] [--card DIGITS] [--customer NAME]. Exit 1 if declined."
  ) { arguments in
    let customer = arguments.customer()
    guard let amount = arguments.value("--amount") else {
      throw arguments.mistake("purchase needs --amount")
    }
    let merchant = arguments.value("--merchant") ?? "Corner Grocer"
    let card = arguments.value("--card")
    return { bank in
      let refusal = try bank.purchase(amount, at: merchant, card: card, by: customer)
      Streams.say(refusal.map { "Declined: \($0)." } ?? "Approved.")
      return refusal == nil
    }
  }
}
