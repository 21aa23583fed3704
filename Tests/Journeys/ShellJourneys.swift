import Foundation
import TestSupport
import Testing

/// The built `bankapp`.
struct ShellJourneys {
  private func bankapp(_ arguments: String..., steps: String = "", language: String = "C") throws -> Outcome {
    try Program.run([Project.program("bankapp")] + arguments, input: steps, environment: ["LC_ALL": language])
  }

  @Test func everyFeatureHasAFirstScreenThatOpens() throws {
    let folders = try FileManager.default.contentsOfDirectory(atPath: Project.root + "/Modules/Features").filter {
      $0.hasPrefix("Feature")
    }
    let routes = try bankapp("routes").checked().lines
    #expect(!folders.isEmpty)
    for id in folders.map({ $0.dropFirst("Feature".count).lowercased() }) {
      #expect(routes.contains("\(id)\tbankapp://v1/\(id)"))
      let run = try bankapp("--json", "--script", "-", steps: "open bankapp://v1/\(id)").checked()
      #expect(run.output.contains("\"route\":\"bankapp://v1/\(id)\""))
    }
  }

  @Test func aScriptSavedOnWindowsRunsInTheEnvironmentsLanguage() throws {
    let folder = try ScratchFolder(files: ["steps": "\u{FEFF}# Karten\r\npress cards\r\n\r\nback\r\n"])
    let run = try bankapp("--script", folder["steps"], language: "de_DE.UTF-8").checked()
    #expect(
      run.lines.filter { $0.hasPrefix("==") } == ["== Karten (bankapp://v1/cards) ==", "== Start (bankapp://v1/) =="])
  }

  @Test func aProfileSwitchesAFeatureOff() throws {
    let folder = try ScratchFolder(files: ["profile.json": "{\"flags\": {\"cards\": false}}"])
    let run = try bankapp("--profile", folder["profile.json"], "--script", "-", steps: "open bankapp://v1/cards")
    #expect(run.output.contains("This feature is switched off."))
  }

  @Test func aStepThatNamesNothingStopsTheScriptAndListsWhatIsThere() throws {
    let run = try bankapp("--script", "-", steps: "back\npress nothing\nback")
    #expect(run.status == 2 && run.lines.count { $0.hasPrefix("==") } == 1)
    #expect(
      run.errors.hasPrefix("bankapp: line 2: there is no action 'nothing'.")
        && run.errors.contains("accounts, transfers"))
  }
}
