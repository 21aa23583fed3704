import DesignSystem
import DomainInvestment
import DomainMoney
import FeatureKit

struct InvestmentsView: View {
  typealias Words = InvestmentsStrings

  let host: any ScreenHost

  func portfolio(_ model: CachedViewModel<[Position]>) -> Screen {
    screen(strings.title, model, empty: strings.noMarket, masks: true) { positions in
      for total in positions.performances { Hero(strings.portfolio, figure: masked(total.value), detail: gain(total)) }
      Section(strings.holdings) {
        for position in positions {
          if let performance = position.performance {
            Row(
              position.instrument.name, detail: gain(performance), value: masked(performance.value), symbol: .chart,
              action: open(position))
          }
        }
      }
      Section(strings.market) {
        for position in positions where position.performance == nil {
          Row(
            position.instrument.name, detail: position.id, value: position.instrument.prices.last.map(text),
            symbol: .chart, action: open(position))
        }
      }
      link(strings.orders, id: "orders", to: ["investments", "orders"])
    }
  }

  func value(_ model: CachedViewModel<[Position]>) -> Screen {
    tile(model) { positions in
      if let total = positions.performances.first {
        Row(
          strings.portfolio, detail: gain(total), value: masked(total.value), symbol: .chart,
          action: go("portfolio", to: .feature("investments")))
      }
    }
  }

  func instrument(_ model: CachedViewModel<Position>) -> Screen {
    screen(model.value?.instrument.name ?? strings.title, model, masks: true) { position in
      let prices = position.instrument.prices
      if let first = prices.first, let last = prices.last {
        Hero(strings.price, figure: text(last), detail: position.id)
        Chart(strings.course(days: prices.count, from: text(first), to: text(last)), values: prices.map(\.minorUnits))
      }
      link(
        strings.buy, id: "buy", to: ["investments", "instruments", position.id, "buy"], role: .primary,
        needsNetwork: true)
      if let holding = position.holding, let performance = position.performance {
        link(strings.sell, id: "sell", to: ["investments", "instruments", position.id, "sell"], needsNetwork: true)
        Section(strings.holdings) {
          Row(strings.units, value: masked(holding.units.formatted(locale)))
          Row(strings.value, value: masked(performance.value))
          Row(strings.cost, value: masked(performance.cost))
          Row(strings.gain, value: masked(performance.gain, showsPlus: true))
        }
      }
    }
  }

  private func open(_ position: Position) -> Action {
    go(position.id.lowercased(), to: ["investments", "instruments", position.id])
  }

  private func gain(_ performance: Performance) -> String {
    [masked(performance.gain, showsPlus: true), performance.change?.percent(locale)].compactMap(\.self).joined(
      separator: " · ")
  }
}
