import Forms
import Localization
import Primitives
import Testing

struct FormInputTests {
  private struct Draft {
    var first: String = ""
    var second: String = ""
  }

  private func expect(_ problem: InputProblem, typing text: String, _ check: (FormInput<Draft>) throws -> Any) {
    let error = #expect(throws: InputError.self) { try check(FormInput(Draft(second: text))) }
    #expect(error?.cause as? InputProblem == problem)
    #expect(error?.keyPath == \Draft.second)
  }

  @Test func eachCheckPutsItsErrorAtTheFieldThatItRead() {
    expect(.missing, typing: "  ") { try $0.text(\.second, limit: 3) }
    expect(.tooLong(3), typing: "four") { try $0.text(\.second, limit: 3) }
    expect(.notChosen, typing: "maybe") { try $0.choice(\.second, of: Switch.self) }
    expect(.notADay, typing: "2027-02-30") { try $0.day(\.second, locale: .standard) }
    expect(.notDigits(4), typing: "12a4") { try $0.digits(\.second, count: 4) }
    expect(.notAnEmail, typing: "a@b") { try $0.email(\.second) }
    expect(.missing, typing: "") { try $0.knownSecret(\.second) }
    expect(.tooShort(8), typing: "short") { try $0.secret(\.second, atLeast: 8) }
    expect(.tooLong(200), typing: String(repeating: "x", count: 201)) { try $0.secret(\.second, atLeast: 8) }
  }

  @Test func goodInputIsCleaned() throws {
    #expect(try FormInput(" Rent\n").text(\.self, limit: 4) == "Rent")
    #expect(try FormInput("a b").text(\.self, limit: 2, normalize: \.withoutSpaces) == "ab")
    #expect(try FormInput("١٢ ٣٤").digits(\.self, count: 4) == Secret("1234"))
    #expect(try FormInput("A@Example.com ").email(\.self) == "a@example.com")
    #expect(try FormInput(" pass word ").secret(\.self, atLeast: 8) == Secret(" pass word "))
  }

  @Test @MainActor func failedWorkIsPutAtAFieldOrAtTheForm() async {
    let fail: @MainActor () async throws(InputProblem) -> Void = { () throws(InputProblem) in throw .missing }
    let atField = await #expect(throws: InputError.self) { try await FormInput(Draft()).mapToFieldError(\.first, fail) }
    let atForm = await #expect(throws: InputError.self) { try await mapToFormError(fail) }
    #expect(atField?.keyPath == \Draft.first)
    #expect(atForm?.keyPath == nil)
  }
}
