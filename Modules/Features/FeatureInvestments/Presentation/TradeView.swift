import DesignSystem
import DesignTokens
import DomainInvestment
import DomainPayment
import FeatureInterface
import FormKit
import MoneyScreens
import PaymentScreens
import ScreenKit

struct TradeView: View {
  typealias Words = InvestmentsStrings

  let host: any ScreenHost

  func buy(_ model: FormViewModel<TradeUseCase>) -> Screen { trade(strings.buy, model) }

  func sell(_ model: FormViewModel<TradeUseCase>) -> Screen { trade(strings.sell, model) }

  func orders(_ model: CachedViewModel<[TradeOrder]>) -> Screen {
    maskedScreen(strings.orders, model, empty: strings.noOrders) { orders, mask in
      Section {
        for order in orders {
          let tone: Tone = order.status == .settled ? .positive : .accent
          Row(
            strings.name(of: order.side) + " " + order.symbol,
            detail: text(order.day) + " · " + mask(order.units.formatted(locale)),
            value: mask(order.total),
            badge: Badge(strings.name(of: order.status), tone: tone))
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
