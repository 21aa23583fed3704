import CoreCommandLine
import DomainMoney
import Primitives

extension Bank {
  /// Presents a bill that is due in two weeks.
  ///
  /// - Parameter payee: The name of one of the customer's payees. By default it is their first.
  func presentBill(_ amount: String, titled title: String, from payee: String? = nil, to username: String) throws {
    try withStore(of: username) { store in
      let found = try store.all(API.Payee.collection).first {
        payee == nil || payee?.trimmed.lowercased() == $0.name.lowercased()
      }
      guard let found else {
        throw BackOfficeError(
          "'\(username)' has no such payee. A bill comes from a payee, so add one in the app first.")
      }
      let accounts = try store.all(API.Account.collection)
      let currencies = accounts.map(\.balance.currency.code)
      guard currencies.contains(found.currency) else {
        throw BackOfficeError("'\(username)' has no account in \(found.currency) to pay this payee from. Name another.")
      }
      // The app sends a bill's title as the note of its payment.
      guard (1...140).contains(title.unicodeScalars.count) else {
        throw BackOfficeError("a bill's title must have 1 to 140 characters.")
      }
      let bill = API.Bill(
        id: store.newID("bill"),
        payee: found.id,
        title: title,
        amount: try Amount(typed: amount, Currency(found.currency).stored(as: "currency")),
        due: store.today.adding(days: 14),
        isPaid: false)
      try store.put(bill, in: API.Bill.collection)
      try store.notify(
        "bill_received", topic: .payments, subject: found.name, amount: bill.amount,
        path: ["payments", "bills", bill.id])
    }
  }
}

extension BackOfficeCommand {
  static let bill: BackOfficeCommand = BackOfficeCommand(
    name: "bill",
    summary: "Send a bill from a payee: --amount 84.37 [--title TEXT] [--payee NAME] [--customer NAME]."
  ) { arguments in
    let customer = arguments.customer()
    guard let amount = arguments.value("--amount") else {
      throw arguments.mistake("bill needs --amount")
    }
    let title = arguments.value("--title") ?? "Invoice"
    let payee = arguments.value("--payee")
    return { bank in
      try bank.presentBill(amount, titled: title, from: payee, to: customer)
      Streams.say("Sent.")
      return true
    }
  }
}
