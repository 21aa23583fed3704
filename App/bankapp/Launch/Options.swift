import CoreCommandLine
import Foundation
import ScriptUI
import SharedKernel

/// The command line of `bankapp`.
struct Options {
  enum Mode: String {
    case run, routes, tokens, help, version
  }

  static let usage: String = """
    Usage: bankapp [--home DIR] [OPTIONS]
           bankapp routes | tokens

      routes           Print the feature and link of each route, also where a flag is off.
      tokens           Print the design tokens as W3C design-token JSON.
      --home DIR       Where the app keeps its data. By default ~/.local/share/bankapp.
      --exports DIR    Where statements and exported data go. By default the current folder.
      --locale ID      Such as de_DE. By default from Settings, LC_ALL, LC_MESSAGES or LANG, and else en_US.
      --script FILE    Take one step a line, and print the screen after each. With -, read standard input.
      --json           Print each screen as one line of JSON.
    \(developmentUsage)
    A step is \(Step.grammar). With no script, the app takes the whole terminal.

    """

  #if PRODUCTION
    private static let developmentUsage: String = ""
  #else
    private static let developmentUsage: String = """
        --profile FILE   The bank's address and pins, as bank-sandbox writes them.
        --web PORT       Serve the app as a page on 127.0.0.1, and print its address. 0 takes a free port.
        --demo FILE      Show the sandbox's demo.json, with a current code, wherever the app asks for them.

      """
  #endif

  let mode: Mode
  let format: ScreenFormat
  let home: String
  let exports: String?
  let script: String?
  let systemLocale: LocaleID
  let usesColor: Bool
  private(set) var locale: LocaleID?
  private(set) var profile: String?
  private(set) var demo: String?
  private(set) var webPort: Int?

  init(_ words: some Sequence<String>, environment: [String: String]) throws(UsageError) {
    var arguments = try Arguments(words, switches: ["--json"], program: "bankapp")
    let variable = { (name: String) in environment[name].flatMap { $0.isEmpty ? nil : $0 } }
    let word = arguments.word() ?? Mode.run.rawValue
    guard let named = Mode(rawValue: word) else { throw arguments.mistake("'\(word)' is not a command") }
    mode = arguments.wantsHelp ? .help : arguments.wantsVersion ? .version : named
    format = arguments.isOn("--json") ? .json : .text
    home =
      arguments.value("--home")
      ?? (variable("XDG_DATA_HOME") ?? (variable("HOME") ?? NSHomeDirectory()) + "/.local/share") + "/bankapp"
    exports = arguments.value("--exports")
    script = arguments.value("--script")
    systemLocale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap(variable).first.flatMap(LocaleID.init) ?? .standard
    usesColor = variable("NO_COLOR") == nil
    if let identifier = arguments.value("--locale") {
      locale = LocaleID(identifier)
      guard locale != nil else { throw UsageError("'\(identifier)' is not a locale. Write it like de_DE.") }
    }
    #if !PRODUCTION
      (profile, demo) = (arguments.value("--profile"), arguments.value("--demo"))
      webPort = try arguments.number("--web", in: 0...65535)
      guard webPort == nil || script == nil else { throw arguments.mistake("choose either --web or --script") }
    #endif
    try arguments.finish()
  }
}
