import DesignSystem
import FeatureKit
import SharedKernel
import TestKit
import Testing

@MainActor
struct FeatureKitTests {
  private struct Broken: Error {}

  @Test func aRouteHandsItsSceneTheIDsOfTheDestination() async throws {
    let route = Route("accounts/:account/items/:item") { request in
      Scene { _ in Screen(request["account"] + request["item"]) {} }
    }
    #expect(try await ScreenProbe("accounts/4/items/2", in: [route]).screen.title == "42")
    #expect(route.match(Destination(["accounts", "4", "other", "2"])) == nil)
    #expect(route.match(Destination(["accounts", "4"])) == nil)
  }

  @Test func eachStateHasItsScreen() {
    let states: [ViewState<[String], Broken>] = [.loading, ViewState(["a"]), ViewState([]), .failed(Broken())]
    let screens = states.map { state in
      Screen(
        "T", showing: state, locale: .standard, empty: "None", failure: { _ in "Broken" }, retry: {},
        content: { Text($0[0]) })
    }
    #expect(screens.map(\.state) == [.loading, .content, .empty, .failed])
    #expect(screens.map(\.text) == [["T", "Loading…"], ["T", "a"], ["T", "None"], ["T", "Broken", "Try again"]])
  }
}
