import DesignSystem
import DomainPayment
import FeatureKit

struct TransfersView: View {
  typealias Words = TransfersStrings

  let host: any ScreenHost

  func overview(_ model: TransfersViewModel) -> Screen {
    screen(strings.title, model, empty: strings.nothing, masks: true) { scheduled, pending in
      outcome(of: model)
      list(pending) { await model.send(.pending($0)) }
      list(scheduled) { await model.send(.unschedule($0)) }
    } actions: {
      link(strings.new, id: "new", to: .newTransfer, role: .primary, needsNetwork: true)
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
      success(transfer.schedule == nil ? strings.sent : strings.scheduled, reference: receipt.reference)
    }
  }
}
