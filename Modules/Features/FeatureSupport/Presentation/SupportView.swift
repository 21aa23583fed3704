import DesignSystem
import DesignTokens
import DomainAccount
import DomainPayment
import FeatureKit

struct SupportView: View {
  typealias Words = SupportStrings

  let host: any ScreenHost

  func help(_ model: PagedViewModel<[SupportCase], Article>) -> Screen {
    screen(strings.title, model, masks: model.value?.isEmpty == false) { cases in
      Section {
        Row(strings.chat, detail: strings.chatAdvice, symbol: .chat, action: go("chat", to: ["support", "chat"]))
      }
      Section(strings.cases) {
        for (number, item) in cases.reversed().numbered {
          Row(
            item.counterparty, value: masked(item.amount), symbol: .document,
            badge: Badge(strings.name(of: item.status), tone: item.status == .refunded ? .positive : .accent),
            action: go("case-\(number)", to: ["support", "cases", item.id]))
        }
      }
      searchField(of: model)
      pages(of: model, empty: strings.noHelp) { articles in
        Section(strings.help) { for article in articles { Row(article.title, detail: article.body) } }
      }
    }
  }

  func chat(_ model: FormViewModel<SendMessageUseCase>) -> Screen {
    form(strings.chat, model, button: (strings.send, "send"), needsNetwork: false) { field, messages in
      if messages.isEmpty { Text(strings.chatAdvice, tone: .secondary) }
      Section {
        for message in messages {
          let isOwn = message.author == .customer
          Row(
            message.text,
            detail: [isOwn ? strings.you : strings.assistant, message.day.map(text)].compactMap(\.self).joined(
              separator: " · "), symbol: isOwn ? .person : .chat,
            badge: message.day == nil ? Badge(strings.queued, tone: .warning) : nil)
        }
      }
      field(\.self, strings.message, id: "message")
    } done: { _, _ in
      nil
    }
  }

  func follow(_ model: ActionViewModel<SupportCase, SupportCase>) -> Screen {
    screen(strings.dispute, model, masks: true) { item in
      outcome(of: model)
      Hero(item.counterparty, figure: masked(item.amount), detail: item.details.isEmpty ? nil : item.details)
      Section {
        for event in item.events { Row(strings.name(of: event.status), value: text(event.day), symbol: .calendar) }
      }
      if item.status == .open {
        Button(strings.escalate, id: "escalate", unavailableBecause: offline) { await model.send(item) }
      }
    }
  }

  func dispute(_ model: FormViewModel<DisputeUseCase>) -> Screen {
    form(strings.dispute, model) { field, source in
      hero(source.transaction)
      field(\.reason, strings.reason, id: "reason", choice(of: Dispute.Reason.allCases, label: strings.name))
      field(\.details, strings.details, id: "details", hint: common.optional)
    } summary: { dispute in
      hero(dispute.transaction)
      Section { Row(strings.name(of: dispute.reason), detail: dispute.details.isEmpty ? nil : dispute.details) }
    } done: { _, receipt in
      success(strings.opened, reference: receipt.reference)
    }
  }

  private func hero(_ item: Transaction) -> Hero {
    Hero(item.counterparty, figure: text(item.amount), detail: text(item.day))
  }
}
