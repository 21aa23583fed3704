import DesignSystem
import DomainAccount
import DomainMoney
import FeatureKit

struct AccountsView: View {
  typealias Words = AccountsStrings

  let host: any ScreenHost

  func overview(_ model: CachedViewModel<[Account]>) -> Screen {
    screen(strings.title, model, empty: strings.noAccounts, masks: true) { accounts in
      for (number, account) in accounts.numbered {
        hero(account, action: go("account-\(number)", to: .account(account.id)))
      }
      link(strings.transfer, id: "transfer", to: .newTransfer)
    }
  }

  func total(_ model: CachedViewModel<[Account]>) -> Screen {
    tile(model) { accounts in
      if let totals = try? accounts.map(\.balance).totals(), let first = totals.first {
        let others = totals.dropFirst().map { "+ " + masked($0) }
        Hero(
          strings.total, figure: masked(first),
          detail: ([strings.count(accounts.count)] + others).joined(separator: " · "),
          action: go("balance", to: .feature("accounts")))
      }
    }
  }

  func hero(_ account: Account, action: Action? = nil) -> Hero {
    let available = account.available == account.balance ? [] : [strings.available(masked(account.available))]
    let number = host.isRevealed ? ["••" + account.lastDigits] : []
    return Hero(
      account.name, figure: masked(account.balance),
      detail: ([account.currency.code] + number + available).joined(separator: " · "), action: action)
  }

  func rename(_ model: FormViewModel<RenameAccountUseCase>) -> Screen {
    form(strings.nickname, model, needsNetwork: false) { field, account in
      field(\.self, strings.nickname, id: "nickname", hint: strings.nicknameHint(account.product))
    } done: { _, _ in
      success(common.saved)
    }
  }

  func statement(_ model: FormViewModel<ExportStatementUseCase>) -> Screen {
    form(strings.statement, model, button: (strings.export, "export"), needsNetwork: false) { field, _ in
      field(\.from, strings.firstDay, id: "from", hint: strings.openEnd)
      field(\.to, strings.lastDay, id: "to", hint: strings.openEnd)
    } done: { _, path in
      success(common.savedAs(path))
    }
  }
}
