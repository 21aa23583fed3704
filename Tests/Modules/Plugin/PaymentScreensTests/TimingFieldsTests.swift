import DesignSystem
import DomainPayment
import FormKit
import Forms
import PaymentScreens
import Primitives
import TestKit
import Testing

@MainActor
struct TimingFieldsTests {
  private struct Draft {
    var timing: TimingDraft = TimingDraft()
  }

  private let state: FormState<Draft> = FormState(Draft())

  private var fields: [Field] {
    let view = SampleView(host: ScreenProbe([]))
    return Screen("") { view.fields(state) { view.timing($0, \.timing) } }.fields
  }

  private func submit() async -> Schedule?? {
    await state.attempt { (draft) throws(InputError) in try FormInput(draft).schedule(\.timing, .sample) }
  }

  @Test func theFieldsFillTheSchedule() async {
    fields[0].fill("2027-02-01")
    fields[1].fill("monthly")
    let schedule = await submit()
    #expect(schedule??.start.description == "2027-02-01")
    #expect(schedule??.frequency == .monthly)
  }

  @Test func aBadDayShowsAtTheNestedField() async {
    fields[0].fill("2020-01-01")
    _ = await submit()
    #expect(fields.filter { $0.problem != nil }.map(\.id) == ["date"])
  }
}
