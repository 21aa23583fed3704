import Operations
import Primitives
import Queries
import ScreenKit
import ServiceErrors
import TestKit
import Testing

@MainActor
struct ActionViewModelTests {
  @Test func anOutcomeShowsUntilTheScreenAppearsAgain() async {
    let model = ActionViewModel(.constant(1)) { (error: ServiceError) in Submission { _ in .failed(error) } }
    await model.send(.expired)
    #expect(model.outcome == .failed(.expired))
    model.appear(in: ScreenProbe([]))
    #expect(model.outcome == nil)
  }

  @Test func anActionThatNeedsACodeIsAbandoned() async {
    let submission = Submission<Nothing> { step in
      if case .abandon = step { .failed(.cancelled) } else { .needsCode(nil) }
    }
    let model = ActionViewModel(.constant(1)) { (_: Int) in submission }
    await model.send(1)
    #expect(model.outcome == .failed(.cancelled))
  }

  @Test(arguments: [(false, [1, 3]), (true, [1, 2, 3])])
  func aPressWhileAnotherIsBeingSentIsTakenOnlyIfUrgent(isUrgent: Bool, expected: [Int]) async {
    var sent: [Int] = []
    var pressAgain: (@MainActor () async -> Void)?
    let urgency = { (_: Int) in isUrgent }
    let model = ActionViewModel(.constant(1), isUrgent: urgency) { (intent: Int) in
      Submission { _ in
        sent.append(intent)
        if intent == 1 { await pressAgain?() }
        return .done(Nothing())
      }
    }
    pressAgain = { await model.send(2) }
    await model.send(1)
    await model.send(3)
    #expect(sent == expected)
  }
}
