import LintelManifest
import LintelRules
import LintelSupport

/// The rules for people to read, in a terminal or as a page of the manual.
package enum RuleReference {
  package static func index(of rules: [RuleInfo]) -> String {
    let rows = rules.map { rule in
      (rule.id.printable, (rule.activation == .always ? "" : "(\(rule.activation.rawValue)) ") + rule.summary.printable)
    }
    return (rows.columns() + ["", "Run 'lintel rules ID' for a rule's reason, remedy and examples."]).text
  }

  package static func page(for rule: RuleInfo) -> String {
    let head = ["\(rule.id) (\(status(of: rule)))", "", rule.summary, "", "Why: \(rule.reason)", "Fix: \(rule.remedy)"]
      .map(\.printable)
    var lines = head
    for (title, files) in examples(of: rule) {
      lines += ["", title + ":"]
      for (path, text) in files {
        if let path { lines.append("  -- \(path)") }
        lines += text.lines.map { $0.isEmpty ? "" : "    " + $0 }
      }
    }
    return lines.text
  }

  package static func markdown(of rules: [RuleInfo]) -> String {
    let head = [
      "# Rules", "",
      "`make docs` writes this page from the examples that the tests run. A line marked `fails` gets the finding.",
      "[Checking](check.md) covers severity, exceptions, rules of your own, and what tokens cannot see.", "",
      "| Rule | Runs | Fires when |", "|---|---|---|",
    ]
    var lines = head + rules.map { "| [\($0.id)](#\($0.id)) | \(status(of: $0)) | \($0.summary) |" }
    for rule in rules {
      lines += ["", "## \(rule.id)", "", rule.summary, "", "**Why.** \(rule.reason)", "", "**Fix.** \(rule.remedy)"]
      for (title, files) in examples(of: rule) {
        lines += ["", title + ":"]
        for (path, text) in files {
          lines += [""] + opening(ofBlockFor: path) + [text, "```"]
        }
      }
    }
    return lines.text
  }

  /// The start of a code block, and a comment that names the file.
  private static func opening(ofBlockFor path: String?) -> [String] {
    guard let path else { return ["```swift"] }
    if path.contains(".swift") { return ["```swift", "// \(path)"] }
    switch Path.fileExtension(of: path) {
    case "h": return ["```objc", "// \(path)"]
    case "plist": return ["```xml", "<!-- \(path) -->"]
    default: return ["```yaml", "# \(path)"]
    }
  }

  private static func status(of rule: RuleInfo) -> String { "\(rule.activation.rawValue), \(rule.severity.rawValue)" }

  /// A passing example leaves out the files that it shares with the failing one above it.
  private static func examples(of rule: RuleInfo) -> [(title: String, files: [(path: String?, text: String)])] {
    let shown = rule.failing.flatMap(\.listing)
    return rule.failing.map { ("Fails", $0.listing) }
      + rule.passing.map { example in
        let changed = example.listing.filter { file in !shown.contains { $0 == file } }
        return (changed.count < example.listing.count ? "Passes, with this instead" : "Passes", changed)
      }
  }
}
