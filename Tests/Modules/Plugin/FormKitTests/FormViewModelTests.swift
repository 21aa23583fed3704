import DesignSystem
import FormKit
import Forms
import Localization
import Operations
import Primitives
import Queries
import ScreenKit
import ServiceErrors
import TestKit
import Testing

private struct Draft {
  var name: String = ""
  var hidden: String = "x"
}

/// Answers each step of a submission with the next outcome of a list.
@MainActor
private final class ScriptedUseCase: FormUseCase {
  var outcomes: [OperationOutcome<Int>] = []
  private(set) var steps: [String] = []

  func execute(_ draft: Draft, given source: Int, _ context: InputContext) throws(InputError) -> Proposal<String, Int> {
    let input = FormInput(draft)
    _ = try input.text(\.hidden, limit: 1)
    let submission = Submission { step in
      self.steps.append(String("\(step)".prefix(while: \.isLetter)))
      return self.outcomes.removeFirst()
    }
    return Proposal(try input.text(\.name, limit: 9), submission)
  }
}

@MainActor
struct FormViewModelTests {
  private let useCase: ScriptedUseCase = ScriptedUseCase()
  private let host: ScreenProbe = ScreenProbe([])

  private func form(_ flow: FormFlow, name: String = "Rent") -> FormViewModel<ScriptedUseCase> {
    let model = FormViewModel(useCase, flow, given: .constant(1)) { _, _ in Draft(name: name) }
    model.appear(in: host)
    return model
  }

  private func screen(_ model: FormViewModel<ScriptedUseCase>) -> Screen {
    SampleView(host: host).form("", model) { field, _ in
      field(\.name, "", id: "an-id-unlike-the-property")
    } done: { _, receipt in
      Notice("\(receipt)")
    }
  }

  private func actions(_ model: FormViewModel<ScriptedUseCase>) -> [String] { screen(model).actions.map(\.id) }

  @Test func anErrorShowsAtItsKeyPathWhateverTheScriptID() async {
    let model = form(.direct, name: "")
    await model.submit()
    #expect(screen(model).fields.map(\.problem) == [InputProblem.missing.explanation(.standard)])
    #expect(screen(model).elements.count == 2)
    screen(model).fields[0].fill("R")
    #expect(model.fields?.problem == nil)
  }

  @Test func anErrorAtAFieldThatIsNotDrawnShowsAboveTheForm() async {
    let model = form(.direct)
    model.fields?.draft.hidden = ""
    await model.submit()
    #expect(screen(model).elements.first?.text == [InputProblem.missing.explanation(.standard)])
    #expect(screen(model).fields.map(\.problem) == [nil])
  }

  @Test func aReviewedFormSendsOnceAndOnlyWhenConfirmed() async {
    useCase.outcomes = [.done(42)]
    let model = form(.reviewed)
    await model.submit()
    #expect(actions(model) == ["confirm", "edit"])
    #expect(useCase.steps.isEmpty)
    await model.confirm()
    await model.confirm()
    #expect(useCase.steps == ["send"])
    #expect(screen(model).text.contains("42"))
  }

  @Test func anUnknownOutcomeCanBeCheckedButNotEdited() async {
    useCase.outcomes = [.unknown, .failed(.notDelivered)]
    let model = form(.direct)
    await model.submit()
    await model.edit()
    #expect(actions(model) == ["check", "done"])
    await model.checkOutcome()
    #expect(model.fields?.problem?.cause as? ServiceError == .notDelivered)
    #expect(useCase.steps == ["send", "check"])
  }

  @Test func onlyAWellFormedCodeIsSentAndNoneIsKept() async {
    useCase.outcomes = [.needsCode(nil), .done(1)]
    let model = form(.direct)
    await model.submit()
    model.code.draft = "123"
    await model.verify()
    #expect(screen(model).fields.map(\.problem) == [InputProblem.notDigits(6).explanation(.standard)])
    model.code.draft = "123 456"
    await model.verify()
    #expect(useCase.steps == ["send", "verify"])
    #expect(model.code.draft.isEmpty)
  }

  @Test func leavingAtTheSecondFactorAbandonsTheOrder() async {
    useCase.outcomes = [.needsCode(nil), .failed(.cancelled)]
    let model = form(.reviewed)
    await model.submit()
    await model.confirm()
    model.close()
    await host.work.settled()
    #expect(useCase.steps == ["send", "abandon"])
  }

  @Test func anInPlaceFormStartsAgainAfterASave() async {
    useCase.outcomes = [.queued]
    let model = form(.inPlace)
    model.fields?.draft.name = "Changed"
    await model.submit()
    #expect(model.saved?.order == "Changed")
    #expect(model.fields?.draft.name == "Rent")
  }
}
