import DesignSystem
import DesignTokens
import FeatureKit
import Foundation

struct NotificationsView: View {
  typealias Words = NotificationsStrings

  let host: any ScreenHost

  func inbox(_ model: ActionViewModel<[InboxItem], [InboxItem]>) -> Screen {
    screen(strings.title, model, empty: strings.nothing, masks: true) { items in
      let unread = items.filter { !$0.isRead }
      outcome(of: model)
      Text(strings.unread(unread.count), tone: .secondary)
      for run in items.numbered.runs(by: \.item.day) {
        Section(text(run.key)) {
          for (number, item) in run.items {
            Row(
              strings.name(of: item.kind), detail: item.subject, value: item.amount.map { masked($0) }, symbol: .bell,
              badge: item.isRead ? nil : Badge(strings.new, tone: .accent),
              action: Action("notification-\(number)") { [host] in
                if host.canGo(to: Destination(item.path)) { host.go(to: Destination(item.path)) }
                await model.send([item])
              })
          }
        }
      }
      if !unread.isEmpty { Button(strings.readAll, id: "read-all") { await model.send(unread) } }
    } actions: {
      link(strings.preferences, id: "preferences", to: ["notifications", "preferences"])
    }
  }

  func unread(_ model: CachedViewModel<[InboxItem]>) -> Screen {
    tile(model) { items in
      let count = items.count { !$0.isRead }
      if count > 0 {
        Row(
          strings.title, detail: strings.unread(count), symbol: .bell,
          action: go("inbox", to: .feature("notifications")))
      }
    }
  }

  func preferences(_ model: ActionViewModel<[AlertPreference], (AlertPreference, Date)>) -> Screen {
    screen(strings.preferences, model, empty: strings.nothing) { preferences in
      outcome(of: model)
      Text(strings.securityAdvice, tone: .secondary)
      Section {
        for preference in preferences {
          toggle(strings.name(ofTopic: preference.id), id: preference.id, isOn: preference.isOn) { [host] in
            await model.send((preference, host.now))
          }
        }
      }
    }
  }
}
