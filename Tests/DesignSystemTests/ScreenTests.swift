import DesignSystem
import Testing

@MainActor
struct ScreenTests {
  @Test func aScreenReadsInOrderThroughItsSections() {
    let screen = Screen("Title") {
      Section("Heading") {
        for name in ["a", "b"] { Row(name, value: name == "a" ? "1" : nil, action: Action("open-" + name) {}) }
      }
      Button("Go", id: "go") {}
    }
    #expect(screen.text == ["Title", "Heading", "a", "1", "b", "Go"])
    #expect(screen.actions.map(\.id) == ["open-a", "open-b", "go"])
  }

  @Test func aSecretNeverReachesTheScreen() {
    let screen = Screen("Title") { Field("Password", id: "password", kind: .secret, value: "abc") { _ in } }
    #expect(screen.text == ["Title", "Password", "••••••••"])
  }

  @Test func anUnavailableActionDoesNothing() async {
    var count = 0
    await Action("pay", unavailableBecause: "Offline") { count += 1 }.perform()
    await Action("pay") { count += 10 }.perform()
    #expect(count == 10)
  }
}
