import BankScreens
import DomainAccount
import DomainMoney

/// What has happened across all accounts.
struct ActivityView: View {
  typealias Words = AccountsStrings
  typealias Routes = AccountsRoute

  let host: any ScreenHost

  /// The home screen's tile.
  func recent(_ model: HistoriesViewModel<Void, HistorySummary<[AccountActivity]>>) -> Screen {
    maskedTile(model) { _, mask in
      if case .failed(let error) = model.summary {
        Section(strings.recentActivity) { Notice(error.explanation(locale), tone: .warning) }
      }
      if case .content(let activity) = model.summary, !activity.value.isEmpty || activity.unreadableCount > 0 {
        Section(strings.recentActivity) {
          unreadableNotice(count: activity.unreadableCount)
          for (number, item) in activity.value.numbered { row(item, id: "recent-\(number)", mask) }
          link(strings.spending, id: "spending", to: .spending)
        }
      }
    }
  }

  /// The choice is how many months to go back.
  func spending(_ model: HistoriesViewModel<Int, HistorySummary<[Spending]>>) -> Screen {
    let month = host.input.today.adding(months: -model.choice)
    return maskedScreen(strings.spending, model, empty: strings.noAccounts) { _, mask in
      switch model.summary {
      case .loading, .empty:
        Text(common.loading, tone: .secondary)
      case .failed(let error):
        Notice(error.explanation(locale), tone: .critical)
      case .content(let spendings):
        if spendings.unreadableCount > 0 {
          Notice(strings.spendingIncomplete(spendings.unreadableCount), tone: .warning)
        } else if spendings.value.isEmpty {
          Text(strings.nothingSpent(month.monthName(locale)), tone: .secondary)
        }
        for spending in spendings.value { breakdown(of: spending, in: month, mask) }
      }
      Button(month.adding(months: -1).monthName(locale), id: "earlier") { model.choose(model.choice + 1) }
      if model.choice > 0 {
        Button(month.adding(months: 1).monthName(locale), id: "later") { model.choose(model.choice - 1) }
      }
    } actions: {
      if model.value == nil { link(strings.toHome, id: "home", toShared: .home) }
    }
  }

  private func row(_ item: AccountActivity, id: String, _ mask: Mask) -> Row {
    let detail = locale.joined([text(item.transaction.day), item.account.name])
    return HistoryView(host: host).row(item.transaction, of: item.account, id: id, detail: detail, mask)
  }

  @ScreenBuilder
  private func breakdown(of spending: Spending, in month: Day, _ mask: Mask) -> [Element] {
    Hero(month.monthName(locale), figure: mask(spending.total), detail: spending.total.currency.code)
    Section {
      for part in spending.parts {
        let amount = mask.isRevealed ? [text(part.amount)] : []
        let label = locale.joined([strings.name(of: part.category)] + amount)
        Meter(label, part: part.amount.minorUnits, of: spending.total.minorUnits)
      }
    }
  }
}
