import DesignSystem
import DomainMoney
import Foundation
import Localization
import MoneyScreens
import Operations
import Queries
import ScreenKit
import TestKit
import Testing

@MainActor
struct PendingListTests {
  private let host: ScreenProbe = ScreenProbe([])

  private func screen(_ states: [PendingOperation.State], act: @escaping (PendingIntent) -> Void = { _ in }) throws
    -> Screen
  {
    let label = OperationLabel("Acme", amount: try Money(typed: "12.50", .usd, locale: .standard))
    let operations = states.numbered.map { number, state in
      PendingOperation(id: "key-\(number)", kind: "pay", label: label, createdAt: Date(), state: state)
    }
    let model = CachedViewModel(.constant(operations))
    model.appear(in: host)
    let view = SampleView(host: host)
    return view.maskedScreen("", model) { operations, mask in view.pendingList(operations, mask) { act($0) } }
  }

  @Test func anEndedOperationIsDismissedAndAnOpenOneCancelled() async throws {
    var intents: [String] = []
    let screen = try screen([.done, .unknown]) { intents.append("\($0)") }
    #expect(screen.actions.map(\.id) == ["dismiss-1", "cancel-2", "send-pending", "reveal"])
    for action in screen.actions.prefix(3) { await action.perform() }
    #expect(intents == [#"dismiss("key-1")"#, "retry"])
    try await host.run("press confirm")
    #expect(intents.last == #"cancel("key-2")"#)
  }

  @Test func aSuccessIsCalledDoneOnlyIfItHasHappened() {
    let completions: [PendingOperation.Completion] = [.carriedOut, .scheduled, .submitted]
    let badges = completions.map { completion in
      let operation = PendingOperation(
        id: "key", kind: "pay", label: OperationLabel(), createdAt: Date(), state: .done, completion: completion)
      return common.badge(for: operation).text
    }
    #expect(badges == [common.stateDone, common.stateScheduled, common.stateSubmitted])
  }

  @Test func aPersistentOperationCannotBeCancelled() {
    let operation = PendingOperation(
      id: "key", kind: "withdraw", label: OperationLabel(), createdAt: Date(), state: .queued, isPersistent: true)
    let model = CachedViewModel(.constant([operation]))
    model.appear(in: host)
    let view = SampleView(host: host)
    let screen = view.maskedScreen("", model) { operations, mask in view.pendingList(operations, mask) { _ in } }
    #expect(screen.actions.map(\.id).filter { $0 != "reveal" } == ["send-pending"])
  }

  @Test func itsAmountIsHiddenUntilRevealed() throws {
    #expect(try !screen([.queued]).text.contains("$12.50"))
    host.isRevealed = true
    #expect(try screen([.queued]).text.contains("$12.50"))
  }
}
