import DesignSystem
import DomainPayment
import FeatureInterface
import FormKit
import MoneyScreens
import PaymentScreens
import ScreenKit

struct TransfersView: View {
  typealias Words = TransfersStrings
  typealias Routes = TransfersRoute

  let host: any ScreenHost

  func overview(_ model: TransfersViewModel) -> Screen {
    maskedScreen(strings.title, model, empty: strings.nothing) { overview, mask in
      outcome(of: model)
      pendingList(overview.pending, mask) { await model.send(.pending($0)) }
      scheduledList(overview.scheduled, mask) { await model.send(.unschedule($0)) }
    } actions: {
      link(strings.new, id: "new", to: .new, role: .primary, needsNetwork: true)
    }
  }

  func transfer(_ model: FormViewModel<TransferUseCase>) -> Screen {
    form(strings.new, model) { field, accounts in
      field(\.from, common.from, id: "from", choice(of: accounts))
      field(\.to, common.to, id: "to", choice(of: accounts))
      field(\.amount, common.amount, id: "amount", .decimal)
      field(\.note, common.note, id: "note", hint: common.optional)
      timing(field, \.timing)
    } summary: { transfer in
      Hero(common.amount, figure: text(transfer.amount))
      Section {
        row(common.from, transfer.from)
        row(common.to, transfer.to)
        row(when: transfer.schedule)
        if let note = transfer.note { Row(common.note, value: note) }
      }
    } done: { transfer, receipt in
      let message = transfer.schedule == nil ? strings.sent : strings.scheduled
      return success(message, reference: receipt.reference)
    }
  }
}
