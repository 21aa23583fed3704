import Operations
import ServiceErrors
import Testing

@MainActor
struct SubmissionTests {
  @Test func directWorkEndsAsDoneOrFailed() async {
    let working = Submission.direct(needsNetwork: false) { 7 }
    let failing = Submission<Int>.direct(needsNetwork: true) { () throws(ServiceError) in throw .storageFull }
    #expect(await working.perform(.send) == .done(7))
    #expect(await failing.perform(.send) == .failed(.storageFull))
  }

  @Test func mappingChangesTheReceiptAndNothingElse() async {
    let source = Submission(needsNetwork: false, hasPendingDuplicate: true) { step in
      if case .check = step { .done(2) } else { .unknown }
    }
    let mapped = source.map { $0 * 2 }
    #expect(!mapped.needsNetwork)
    #expect(mapped.hasPendingDuplicate)
    #expect(await mapped.perform(.send) == .unknown)
    #expect(await mapped.perform(.check) == .done(4))
  }

  @Test func anUnknownOutcomeHasNotEnded() {
    let states: [PendingOperation.State] = [.queued, .unknown, .done, .failed(.expired)]
    #expect(states.map(\.hasEnded) == [false, false, true, true])
  }
}
