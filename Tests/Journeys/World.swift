import AppShell
import Branding
import Foundation
import Primitives
import ScreenKit
import TestKit
import TestSupport

/// What every link of the app starts with.
let linkPrefix: String = Brand.linkScheme + "://v1/"

/// The strings of the app's shell, as the journeys' screens show them.
let shell: ShellStrings = .english

/// The built sandbox and the built app, with their homes.
@MainActor
final class World: ScriptDrivable {
  private struct Shown: Decodable {
    let route: String
    let state: String
    let text: [String]
  }

  let folder: ScratchFolder
  /// Further options for the app's next launch.
  var appOptions: [String] = []
  private(set) var text: [String] = []
  private(set) var route: String = ""
  private(set) var state: String = ""
  private(set) var app: RunningProgram?
  private var bank: RunningProgram?
  private let bankEnvironment: [String: String]
  private let deviceTimeZone: String

  init(_ bankOptions: String..., timeZone: String = "UTC", deviceTimeZone: String = "UTC") async throws {
    bankEnvironment = ["TZ": timeZone]
    self.deviceTimeZone = deviceTimeZone
    folder = try ScratchFolder()
    try await startBank(bankOptions)
  }

  /// A world whose app is open and signed in.
  static func signedIn() async throws -> World {
    let world = try await World()
    try await world.signIn()
    return world
  }

  var password: String {
    get throws {
      let demo = Data(try folder.bytes("bank/demo.json"))
      return try JSON.decode([String: String].self, from: demo)["password"] ?? ""
    }
  }

  /// The amount of each payment that the bank has posted.
  var posted: [String] { get throws { try field("amount", of: "ledger") } }
  var mailedCode: String { get throws { try field("code", of: "mail").last ?? "" } }

  /// Each file of the app's home in which one of these texts can be read, with that text.
  func appFiles(holding texts: [String]) throws -> [String] {
    try folder.snapshot().filter { $0.key.hasPrefix("app/") }.flatMap { name, bytes in
      texts.filter { Data(bytes).range(of: $0.data) != nil }.map { "\(name): \($0)" }
    }
  }

  func startBank(_ options: [String] = []) async throws {
    bank = try RunningProgram(sandbox(["serve"] + options), environment: bankEnvironment)
    let greeting = await bank?.nextLine() ?? ""
    guard greeting.hasPrefix("The sandbox listens") else { throw Mismatch(greeting) }
  }

  func stopBank() async throws { try await bank?.stop(by: SIGKILL) }

  @discardableResult
  func backOffice(_ command: String...) throws -> Outcome {
    try Program.run(sandbox(command), environment: bankEnvironment)
  }

  private func sandbox(_ arguments: [String]) -> [String] {
    [Project.program("bank-sandbox")] + arguments + ["--home", folder["bank"]]
  }

  /// The bank takes three codes in each half minute, so a fourth must be waited for.
  func code(for customer: String = "demo") async throws -> String {
    for _ in 1...40 {
      let answer = try backOffice("code", "--customer", customer)
      if let code = answer.lines.first { return code }
      try await Task.sleep(for: .seconds(1))
    }
    throw Mismatch("the bank gave no code")
  }

  var command: [String] {
    let folders = ["--home", folder["app"], "--exports", folder["exports"]]
    let profile = ["--profile", folder["bank/profile.json"]]
    let script = ["--json", "--script", "-"]
    return [Project.program("bankapp")] + folders + profile + script + appOptions
  }

  func launch() async throws {
    try await quit()
    app = try RunningProgram(command, environment: ["LC_ALL": "C", "TZ": deviceTimeZone])
  }

  func quit(by signal: Int32? = nil) async throws {
    try await app?.stop(by: signal)
    app = nil
  }

  func signIn(as username: String = "demo", password given: String? = nil) async throws {
    if app == nil { try await launch() }
    try await run("fill username \(username); fill password \(given ?? password)")
    try await run("press sign-in; fill code \(code(for: username)); press verify")
    try await run("fill passcode correct horse; press save", expecting: shell.services)
  }

  func relaunch() async throws {
    try await launch()
    try await run("fill passcode correct horse; press unlock", expecting: shell.services)
  }

  func stepUp(expecting answer: String) async throws {
    try await run("", expecting: common.stepUpAdvice)
    try await run("fill code \(code()); press verify", expecting: answer)
  }

  /// Waits for what a push brings, without asking for it.
  func watch(for part: String) async throws {
    for _ in 1...300 where !shows(part) {
      try await Task.sleep(for: .milliseconds(100))
      try await take("open", String(route.dropFirst(linkPrefix.count)), "")
    }
    try await run("", expecting: part)
  }

  /// Ends a journey: the app closes cleanly, and the books balance.
  func finish() async throws {
    let status = try await app?.stop()
    let audit = try backOffice("audit")
    guard status ?? 0 == 0, audit.status == 0 else {
      throw Mismatch("the app ended with \(status ?? 0). \(audit.output)")
    }
  }

  func take(_ verb: String, _ name: String, _ text: String) async throws {
    try app?.write("\(verb) \(verb == "open" ? linkPrefix : "")\(name) \(text)")
    let line = await app?.nextLine() ?? "the app has ended"
    guard let shown = try? JSON.decode(Shown.self, from: line.data) else {
      throw Mismatch(line)
    }
    route = shown.route
    state = shown.state
    self.text = shown.text
  }

  func field(_ name: String, of command: String) throws -> [String] {
    try backOffice(command).checked().lines.compactMap { line in
      try JSON.decode([String: String].self, from: line.data)[name]
    }
  }
}
