import AppShell
import BankTestKit
import DesignSystem
import ScriptUI
import Testing

/// Greets whoever is typed in, once its work has had to wait.
@MainActor
private final class Greeter {
  private var name: String = ""
  private var greeting: String?

  var feature: SampleFeature {
    SampleFeature("greet") { [self] _, _ in
      Screen("Greet") {
        Field("Name", id: "name", value: name) { self.name = $0 }
        Button("Send", id: "send") {
          await Task.yield()
          self.greeting = "Hello, " + self.name
        }
        if let greeting { Notice(greeting) }
      }
    }
  }
}

@MainActor
struct ScriptTests {
  private func run(_ lines: String..., as format: ScreenFormat) async throws -> String {
    let phone = try await Phone.signedIn()
    defer { withExtendedLifetime(phone) {} }
    let registry = try FeatureRegistry([Greeter().feature])
    let app = AppCoordinator(registry: registry, services: phone.services)
    let driver = ScriptDriver(app: app, format: format)
    for line in ["open \(DeepLink.prefix)greet"] + lines {
      try await driver.take(#require(try Step(line: line)))
    }
    return try driver.output
  }

  @Test func aScreenIsPrintedOnceItsWorkHasSettled() async throws {
    #expect(
      try await run("fill name  A \u{1B}[2J B \t", "PRESS send ", as: .text) == """
        == Greet (\(DeepLink.prefix)greet) ==
        Name: A \u{FFFD}[2J B  [fill name]
        > Send  [press send]
        * Hello, A \u{FFFD}[2J B


        """)
  }

  @Test func jsonIsOneLineWithAllTheText() async throws {
    #expect(
      try await run("fill name \"x\"", as: .json)
        == #"{"actions":["send"],"fields":["name"],"route":"\#(DeepLink.prefix)greet","state":"content","text":["Greet","Name","\"x\"","Send"],"title":"Greet"}"#
        + "\n")
  }

  @Test func aMissingFieldListsWhatIsThere() async throws {
    let error = await #expect(throws: StepError.self) { try await run("fill nme x", as: .text) }
    #expect(
      error?.description
        == "there is no field 'nme'. The screen is \(DeepLink.prefix)greet. Fields: name. Actions: send.")
  }

  @Test(arguments: ["fil password hunter2", "open", "press a b", "back now", "fill"])
  func aMalformedStepIsRefusedWithoutQuotingIt(line: String) throws {
    let error = try #require(throws: StepError.self) { try Step(line: line) }
    #expect(error.description == "this is not a step. Write \(Step.grammar).")
  }
}
