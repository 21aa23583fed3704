import Foundation
import ScriptUI
import SharedKernel

/// The command line of `bankapp`.
struct Options {
  enum Mode {
    case run, routes, help
  }

  static let usage: String = """
    Usage: bankapp [--home DIR] [--profile FILE] [--locale ID] [--script FILE|-] [--json]
           bankapp routes

      routes           Print the feature and link of each route, also where a flag is off.
      --home DIR       Where the app keeps its data. It has none to keep yet.
      --profile FILE   A JSON file of development settings, such as {"flags": {"savings": true}}.
      --locale ID      Such as de_DE. By default from LC_ALL, LC_MESSAGES or LANG, and else en_US.
      --script FILE    Take one step a line, and print the screen after each. With -, read standard input.
      --json           Print each screen as one line of JSON.

    A step is \(Step.grammar). On a terminal, with no script, you type them.

    """

  private(set) var mode: Mode = .run
  private(set) var format: ScreenFormat = .text
  private(set) var locale: LocaleID
  private(set) var profile: String?
  private(set) var script: String?

  init(_ arguments: [String], environment: [String: String]) throws(LaunchError) {
    let preferred = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty }
    locale = preferred.flatMap(LocaleID.init) ?? .standard
    var rest = arguments[...]
    while let argument = rest.popFirst() {
      let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      func value() throws(LaunchError) -> String {
        guard let value = parts.dropFirst().first ?? rest.popFirst(), !value.isEmpty, !value.hasPrefix("--") else {
          throw LaunchError("\(parts[0]) needs a value. See 'bankapp --help'.")
        }
        return value
      }
      switch parts[0] {
      case "routes": mode = .routes
      case "--help", "-h": mode = .help
      case "--json": format = .json
      case "--home": _ = try value()
      case "--profile": profile = try value()
      case "--script": script = try value()
      case "--locale":
        let identifier = try value()
        guard let given = LocaleID(identifier) else {
          throw LaunchError("'\(identifier)' is not a locale. Write it like de_DE.")
        }
        locale = given
      default: throw LaunchError("'\(argument)' is not an argument of bankapp. See 'bankapp --help'.")
      }
    }
  }
}
