import BankKernel
import Foundation
import TestKit
import Testing

@testable import FeatureNotifications

@MainActor
private final class RecordingRepository: InboxRepository {
  let items: LiveQuery<[InboxItem]> = .constant([])
  let preferences: LiveQuery<[AlertPreference]> = .constant([])
  var failingID: String?
  private(set) var markedIDs: [String] = []
  private(set) var saved: [AlertPreference] = []

  func markRead(_ item: InboxItem) -> Submission<Nothing> {
    markedIDs.append(item.id)
    if item.id == failingID { return Submission { _ in .failed(.storageFull) } }
    return .succeeding(with: Nothing())
  }

  func save(_ preference: AlertPreference) -> Submission<Nothing> {
    saved.append(preference)
    return .succeeding(with: Nothing())
  }
}

@MainActor
struct InboxUseCaseTests {
  private let repository: RecordingRepository = RecordingRepository()
  private let today: Day = InputContext.sample.today

  private func item(_ id: String, isRead: Bool = false) -> InboxItem {
    InboxItem(id: id, kind: .welcome, subject: nil, amount: nil, path: [], day: today, isRead: isRead)
  }

  @Test func onlyUnreadItemsAreMarked() async {
    let items = [item("a"), item("b", isRead: true), item("c")]
    _ = await MarkReadUseCase(repository: repository).execute(items).perform(.send)
    #expect(repository.markedIDs == ["a", "c"])
  }

  @Test func markingStopsAtTheFirstFailureAndReportsIt() async {
    repository.failingID = "a"
    let useCase = MarkReadUseCase(repository: repository)
    let outcome = await useCase.execute([item("a"), item("b")]).perform(.send)
    #expect(repository.markedIDs == ["a"])
    if case .failed(.storageFull) = outcome { return }
    Issue.record("The outcome was \(outcome).")
  }

  @Test(arguments: [(200.0, 200.0), (50.0, 100.0)])
  func aChoiceIsNeverOlderThanTheOneThatItReplaces(pressedAt: TimeInterval, savedAt: TimeInterval) {
    let date = Date.init(timeIntervalSince1970:)
    let current = AlertPreference(id: "cards", isOn: true, changedAt: date(100))
    let toggle = AlertToggle(preference: current, pressedAt: date(pressedAt))
    _ = ToggleAlertUseCase(repository: repository).execute(toggle)
    let expected = AlertPreference(id: "cards", isOn: false, changedAt: date(savedAt))
    #expect(repository.saved == [expected])
  }

  @Test(arguments: [("card_declined", InboxItem.Kind.cardDeclined), ("of_a_later_version", .unknown)])
  func aKindIsReadFromTheWire(name: String, kind: InboxItem.Kind) {
    let wire = API.Notification(id: "a", kind: name, path: [], day: today, isRead: false)
    #expect(InboxItem(wire).kind == kind)
  }
}
