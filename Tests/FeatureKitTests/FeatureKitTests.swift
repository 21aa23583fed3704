import DesignSystem
import FeatureKit
import SharedKernel
import TestKit
import Testing

/// A form as released code writes one, with its field named by a string.
private struct NameUseCase: FormUseCase {
  func execute(_ draft: String, given _: Int, _: InputContext) throws(InputError) -> Proposal<String, Int> {
    Proposal(try Input.text(draft, at: "name", limit: 9), .succeeding(with: 1))
  }
}

extension SampleView {
  fileprivate func list(_ model: CachedViewModel<[String]>) -> Screen {
    screen("T", model, masks: true) { Text(masked($0.joined())) }
  }

  fileprivate func name(_ model: FormViewModel<NameUseCase>) -> Screen {
    form("T", model, masks: true) { field, _ in
      field(\.self, "", id: "name")
    } done: { _, _ in
      nil
    }
  }
}

@MainActor
struct FeatureKitTests {
  @Test func aFixedPartWinsOverAParameter() async throws {
    let route = { (pattern: String) in
      Route(pattern) { Scene(CachedViewModel(.constant([pattern, "=", $0["id"]])), SampleView.list) }
    }
    let app = ScreenProbe([route("a/:id"), route("a/new")])
    try await app.run("open a/4", not: "a/:id=4")
    try await app.run("press reveal", expecting: "a/:id=4")
    try await app.run("open a/new; press reveal", expecting: "a/new=")
    try await app.run("open a/4/more")
    #expect(app.departures == [["a", "4", "more"]])
  }

  @Test func anErrorThatNamesItsFieldByIDShowsThere() async throws {
    let model = FormViewModel(NameUseCase(), .direct, given: .constant(1)) { _, _ in "" }
    let app = ScreenProbe([Route("a") { _ in Scene(model, SampleView.name) }])
    try await app.run("open a; press save")
    #expect(app.screen.fields.first?.problem != nil)
    #expect(app.screen.actions.map(\.id) == ["save", "reveal"])
    try await app.run("fill name Rent; press save")
    #expect(app.screen.actions.map(\.id) == ["done"])
  }
}
