import DesignSystem
import DesignTokens
import DomainPayment
import FeatureKit
import SharedKernel

struct RewardsView: View {
  typealias Words = RewardsStrings

  let host: any ScreenHost

  func overview(_ model: ActionViewModel<(Int, [Offer]), Offer>) -> Screen {
    screen(strings.title, model) { balance, offers in
      outcome(of: model)
      Hero(strings.points, figure: strings.number(balance), detail: strings.earningAdvice)
      link(strings.redeem, id: "redeem", to: ["rewards", "redeem"], role: .primary, needsNetwork: true)
      Section(strings.offers) {
        for (number, offer) in offers.filter({ $0.lastDay >= host.input.today }).numbered {
          Row(
            offer.merchant, detail: strings.terms(offer.multiplier, until: text(offer.lastDay)), symbol: .gift,
            badge: offer.isActive ? Badge(strings.active, tone: .positive) : Badge(strings.activate, tone: .accent),
            action: offer.isActive
              ? nil : Action("offer-\(number)", unavailableBecause: offline) { await model.send(offer) })
        }
      }
      link(strings.history, id: "history", to: ["rewards", "history"])
    }
  }

  func points(_ model: CachedViewModel<Int>) -> Screen {
    tile(model) { balance in
      Row(strings.points, value: strings.number(balance), symbol: .gift, action: go("points", to: .feature("rewards")))
    }
  }

  func history(_ model: PagedViewModel<Int, PointEntry>) -> Screen {
    screen(strings.history, model) { _ in
      pages(of: model, empty: strings.earningAdvice) { entries in
        for run in entries.runs(by: \.day) {
          Section(text(run.key)) {
            for entry in run.items {
              Row(entry.merchant ?? strings.redeemed, value: strings.number(entry.points), symbol: .gift)
            }
          }
        }
      }
    }
  }

  func redeem(_ model: FormViewModel<RedeemUseCase>) -> Screen {
    form(strings.redeem, model) { field, source in
      field(\.points, strings.points, id: "points", .digits, hint: strings.held(source.balance))
      field(\.account, common.to, id: "account", choice(of: source.accounts))
    } summary: { payout in
      Hero(common.amount, figure: text(payout.value))
      Section {
        Row(strings.points, value: strings.number(payout.points))
        row(common.to, payout.account)
      }
    } done: { _, receipt in
      success(strings.paidOut, reference: receipt.reference)
    }
  }
}
