import CoreCommandLine
import Foundation
import Localization
import ScriptUI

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
        --start FILE     Take these steps first, and print nothing of them.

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
  private(set) var start: String?
  private(set) var webPort: Int?

  init(_ words: some Sequence<String>, environment: [String: String]) throws(UsageError) {
    var arguments = try Arguments(words, switches: ["--json"], program: "bankapp")
    // A variable that is set to nothing counts as not set.
    let variables = environment.filter { !$0.value.isEmpty }
    mode = try Self.mode(from: &arguments)
    format = arguments.isOn("--json") ? .json : .text
    home = arguments.value("--home") ?? Self.defaultHome(variables)
    exports = arguments.value("--exports")
    script = arguments.value("--script")
    let systemLocaleName = variables["LC_ALL"] ?? variables["LC_MESSAGES"] ?? variables["LANG"]
    systemLocale = systemLocaleName.flatMap(LocaleID.init) ?? .standard
    usesColor = variables["NO_COLOR"] == nil
    if let identifier = arguments.value("--locale") {
      locale = LocaleID(identifier)
      guard locale != nil else { throw UsageError("'\(identifier)' is not a locale. Write it like de_DE.") }
    }
    #if !PRODUCTION
      profile = arguments.value("--profile")
      demo = arguments.value("--demo")
      start = arguments.value("--start")
      webPort = try arguments.number("--web", in: 0...65535)
      guard webPort == nil || script == nil else { throw arguments.mistake("choose either --web or --script") }
    #endif
    try arguments.finish()
  }

  private static func mode(from arguments: inout Arguments) throws(UsageError) -> Mode {
    let word = arguments.word() ?? Mode.run.rawValue
    guard let mode = Mode(rawValue: word) else { throw arguments.mistake("'\(word)' is not a command") }
    if arguments.wantsHelp { return .help }
    return arguments.wantsVersion ? .version : mode
  }

  private static func defaultHome(_ variables: [String: String]) -> String {
    let userHome = variables["HOME"] ?? NSHomeDirectory()
    let dataHome = variables["XDG_DATA_HOME"] ?? userHome + "/.local/share"
    return dataHome + "/bankapp"
  }
}
