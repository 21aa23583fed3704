import DesignSystem
import DesignTokens
import DomainInvestment
import DomainPayment
import FeatureKit

struct TradeView: View {
  typealias Words = InvestmentsStrings

  let host: any ScreenHost

  func buy(_ model: FormViewModel<TradeUseCase>) -> Screen { trade(strings.buy, model) }

  func sell(_ model: FormViewModel<TradeUseCase>) -> Screen { trade(strings.sell, model) }

  func orders(_ model: CachedViewModel<[TradeOrder]>) -> Screen {
    screen(strings.orders, model, empty: strings.noOrders, masks: true) { orders in
      Section {
        for order in orders {
          Row(
            strings.name(of: order.side) + " " + order.symbol,
            detail: text(order.day) + " · " + masked(order.units.formatted(locale)), value: masked(order.total),
            badge: Badge(strings.name(of: order.status), tone: order.status == .settled ? .positive : .accent))
        }
      }
    }
  }

  private func trade(_ title: String, _ model: FormViewModel<TradeUseCase>) -> Screen {
    form(title, model) { field, source in
      if let price = source.position.instrument.prices.last {
        Hero(source.position.instrument.name, figure: text(price))
      }
      field(\.units, strings.units, id: "units", .decimal, hint: strings.unitsHint)
      field(\.account, common.account, id: "account", choice(of: source.accounts))
    } summary: { trade in
      Hero(trade.instrument.name, figure: text(trade.quote.total))
      Section {
        Row(strings.units, value: trade.quote.units.formatted(locale))
        Row(strings.price, detail: common.validUntil(trade.quote.expiresAt), value: text(trade.quote.price))
        row(common.account, trade.account)
      }
    } done: { _, receipt in
      success(strings.placed, reference: receipt.reference)
    }
  }
}
