import LintelSyntax

struct PrintCall: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "print-call",
    activation: .optIn,
    summary: "`print`, `debugPrint`, `dump` or `NSLog` is called.",
    reason: "What they write is not redacted, and it reaches the device's log in release builds too.",
    remedy: "Use the app's logger, which redacts.",
    failing: [
      Example(
        """
        func save() {
          print("saving") // fails
          log("\\(Swift.dump(card))") // fails
        }
        """)
    ],
    passing: [
      Example(
        """
        struct Printer {
          func print(_ page: Page) {}
          func run() { print(receipt) }
        }
        func run() { printer.print(receipt) }
        """
      )
    ])

  private static let names: NameSet = ["print", "debugPrint", "dump", "NSLog"]
  private static let modules: NameSet = ["Swift", "Foundation"]

  func check(_ code: ModuleCode) -> [CodeViolation] {
    let uses = code.uses(of: Self.names, from: Self.modules)
    return uses.filter { $0.call != nil }.map { use in
      use.violation { "\($0) is called" }
    }
  }
}
