import Foundation
import Operations
import Primitives
import Queries
import ScreenKit
import Testing

/// Lists an open operation, one that is done, and one that is given up.
@MainActor
private final class RecordingOperations: PendingOperations {
  private(set) var calls: [String] = []

  var pending: LiveQuery<[PendingOperation]> {
    let givenUp = operation("given-up", .unknown, remedy: .checkHistory)
    return .constant([operation("open", .unknown), operation("done", .done), givenUp])
  }

  var unfinished: LiveQuery<[PendingOperation]> { pending }

  func cancel(_ id: String) { calls.append("cancel " + id) }
  func dismiss(_ id: String) { calls.append("dismiss " + id) }
  func sendNow() { calls.append("send") }

  private func operation(_ id: String, _ state: PendingOperation.State, remedy: PendingOperation.Remedy = .settle)
    -> PendingOperation
  {
    PendingOperation(id: id, kind: "", label: OperationLabel(), createdAt: .distantPast, state: state, remedy: remedy)
  }
}

@MainActor
struct PendingOperationsUseCaseTests {
  @Test func onlyWhatIsOpenIsCancelledAndOnlyTheRestDismissed() async {
    let operations = RecordingOperations()
    let useCase = PendingOperationsUseCase(operations: operations)
    let intents = ["open", "done", "given-up", "gone"].flatMap { [PendingIntent.cancel($0), .dismiss($0)] }
    for intent in intents + [.retry] {
      #expect(await useCase.execute(intent).perform(.send) == .done(Nothing()))
    }
    #expect(operations.calls == ["cancel open", "dismiss done", "dismiss given-up", "send"])
  }
}
