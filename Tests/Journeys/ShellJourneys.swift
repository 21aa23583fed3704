import AppShell
import Foundation
import TestKit
import TestSupport
import Testing

/// The command line of the built `bankapp`.
struct ShellJourneys {
  private let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder(files: [
      "steps": "\u{FEFF}# Konto\r\nopen \(linkPrefix)authentication/reset\r\n\r\nback\r\n",
      "off.json": #"{"flags": {"accounts": false}}"#,
      "unpinned.json": #"{"address": "https://127.0.0.1:1"}"#,
      "newer.json": #"{"version": 2}"#,
    ])
  }

  private func bankapp(_ arguments: String..., steps: String = "", language: String = "C") throws -> Outcome {
    try Program.run(
      [Project.program("bankapp"), "--home", folder["home"]] + arguments, input: steps,
      environment: ["LC_ALL": language])
  }

  @Test func everyFeatureHasAFirstScreenAndListingThemTouchesNoFile() throws {
    let features = try Project.features()
    let routes = try bankapp("routes").checked().lines
    #expect(!features.isEmpty && !folder.has("home"))
    for id in features.map({ $0.lowercased() }) {
      #expect(routes.contains("\(id)\t\(linkPrefix)\(id)"))
    }
  }

  @Test(.enabled(if: try Project.lists(languages: "de"), "German is not listed."))
  func aScriptSavedOnWindowsRunsInTheEnvironmentsLanguage() throws {
    let run = try bankapp("--script", folder["steps"], language: "de_DE.UTF-8").checked()
    #expect(
      run.lines.filter { $0.hasPrefix("==") } == [
        "== Passwort zurücksetzen (\(linkPrefix)authentication/reset) ==",
        "== Anmelden (\(linkPrefix)authentication) ==",
      ])
  }

  @Test func aProfileSwitchesAFeatureOff() throws {
    let steps = "open \(linkPrefix)accounts"
    let run = try bankapp("--profile", folder["off.json"], "--script", "-", steps: steps)
    #expect(run.output.contains(shell.switchedOff))
  }

  @Test(arguments: [
    ("unpinned.json", "a trust_anchor and pins"), ("newer.json", "newer release"),
    ("steps", "not a profile"),
    ("absent", "cannot read"),
  ])
  func aBadProfileIsRefused(name: String, reason: String) throws {
    let run = try bankapp("--profile", folder[name])
    #expect(run.status == 2 && run.errors.contains(reason))
  }

  @Test func aStepThatNamesNothingStopsTheScriptAndListsWhatIsThere() throws {
    let run = try bankapp("--script", "-", steps: "back\npress nothing\nback")
    #expect(run.status == 2 && run.lines.count { $0.hasPrefix("==") } == 1)
    #expect(
      run.errors.hasPrefix("bankapp: line 2: there is no action 'nothing'.")
        && run.errors.contains("Fields: username, password"))
  }

  @Test func offATerminalItSaysWhatToDo() throws {
    #expect(try bankapp().errors.contains("pass --script FILE"))
  }
}
