import BankScreens
import DomainMoney
import DomainPayment

struct PaymentsView: View {
  typealias Words = PaymentsStrings
  typealias Routes = PaymentsRoute

  let host: any ScreenHost

  func overview(_ model: PaymentsViewModel) -> Screen {
    maskedScreen(strings.title, model, empty: strings.noPayees) { overview, mask in
      outcome(of: model)
      link(strings.new, id: "new", to: .newPayment, role: .primary)
      Section(strings.bills) { billRows(overview.openBills, mask) }
      Section(strings.payees) { payeeRows(overview.payees) }
      scheduledList(overview.scheduled, mask, change: PaymentsRoute.changeScheduled, cancel: model.send)
    } actions: {
      link(
        strings.addPayee, id: "add-payee", to: .newPayee, role: model.value == nil ? .primary : .secondary,
        needsNetwork: true)
    }
  }

  func billsDue(_ model: CachedViewModel<[Bill]>) -> Screen {
    maskedTile(model, content: billRows)
  }

  @ScreenBuilder
  private func billRows(_ bills: [Bill], _ mask: Mask) -> [Element] {
    for (number, bill) in bills.numbered {
      Row(
        bill.title,
        detail: strings.due(text(bill.due)),
        value: mask(bill.amount),
        symbol: .document,
        action: go("bill-\(number)", to: .payBill(id: bill.id)))
    }
  }

  @ScreenBuilder
  private func payeeRows(_ payees: [Payee]) -> [Element] {
    for (number, payee) in payees.numbered {
      Row(
        payee.name,
        detail: payee.iban.masked,
        value: payee.currency.code,
        symbol: .person,
        action: go("payee-\(number)", to: .payee(id: payee.id)))
    }
  }
}
