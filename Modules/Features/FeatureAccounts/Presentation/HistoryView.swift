import DesignSystem
import DesignTokens
import DomainAccount
import DomainMoney
import FeatureKit

struct HistoryView: View {
  typealias Words = AccountsStrings

  let host: any ScreenHost

  func history(_ model: PagedViewModel<Account, Transaction>) -> Screen {
    screen(model.value?.name ?? strings.title, model, masks: true) { account in
      AccountsView(host: host).hero(account)
      Section(layout: .grid) {
        Row(strings.nickname, symbol: .person, action: go("nickname", to: ["accounts", account.id, "nickname"]))
        Row(strings.statement, symbol: .document, action: go("statement", to: ["accounts", account.id, "statement"]))
      }
      searchField(of: model)
      pages(of: model, empty: strings.noHistory) { items in
        for run in items.numbered.runs(by: \.item.day) {
          Section(text(run.key)) {
            for (number, item) in run.items {
              Row(
                item.counterparty, detail: item.note ?? strings.name(of: item.category),
                value: masked(item.amount, showsPlus: true), symbol: item.category.symbol,
                badge: item.status == .booked ? nil : Badge(strings.name(of: item.status), tone: .warning),
                action: go("transaction-\(number)", to: ["accounts", account.id, "transactions", item.id]))
            }
          }
        }
      }
    }
  }

  func receipt(_ model: CachedViewModel<(Account, Transaction)>) -> Screen {
    screen(strings.receipt, model) { account, item in
      Hero(
        item.counterparty, figure: item.amount.formatted(locale, showsPlus: true),
        detail: strings.name(of: item.category))
      Section {
        Row(common.date, value: text(item.day))
        Row(common.status, value: strings.name(of: item.status))
        row(common.account, account)
        if let note = item.note { Row(common.note, value: note) }
        Row(common.reference, value: item.reference)
      }
      if item.isDisputable { link(strings.dispute, id: "dispute", to: .dispute(item.id, of: account.id)) }
    }
  }
}

extension Transaction.Category {
  fileprivate var symbol: Symbol {
    switch self {
    case .groceries: .basket
    case .dining: .cup
    case .transport: .bus
    case .shopping: .bag
    case .bills, .unknown: .document
    case .income: .income
    case .transfer: .transfer
    case .payment: .send
    case .investment: .chart
    case .loan: .loan
    case .reward: .gift
    }
  }
}
