import BankScreens
import DomainAccount
import DomainMoney
import DomainPayment

/// The details to give to someone who pays in. Showing them is the screen's purpose, so they are not masked.
struct ReceiveView: View {
  typealias Words = AccountsStrings

  struct Content {
    let account: Account
    let details: AccountDetails
  }

  let host: any ScreenHost

  func details(_ model: CachedViewModel<Content>) -> Screen {
    screen(strings.receive, model) { content in
      Text(strings.receiveAdvice(content.account.name), tone: .secondary)
      Section {
        Row(strings.holder, value: content.details.holder)
        Row(strings.iban, value: content.details.iban.grouped)
        Row(strings.bic, value: content.details.bic)
        Row(strings.currency, value: content.account.currency.code)
      }
    }
  }
}
