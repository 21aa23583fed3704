import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The ways to print the result of `lintel check`.
package enum CheckFormat: String, CaseIterable, Sendable {
  case text, json, sarif, github, junit

  package func render(_ verdict: Verdict, strict: Bool, palette: Palette, version: String) -> String {
    switch self {
    case .text: verdict.text(palette)
    case .json: verdict.json.document()
    case .sarif: verdict.sarif(version: version).document(levels: 4)
    case .github: verdict.annotations
    case .junit: verdict.junit(strict: strict)
    }
  }
}

extension Verdict {
  /// Where the root lies in its git checkout. Code hosts want paths from the top of that.
  var checkoutPrefix: String {
    let root = inspection.repository.root
    return Git.topLevel(above: root).flatMap { Path.relative(root, to: $0) } ?? ""
  }

  var summary: String {
    let counts = [(count(of: .error), "error"), (count(of: .warning), "warning")].filter { $0.0 > 0 }.map {
      $0.counting($1)
    }
    let waived = [(excepted.count, "by exceptions"), (baselined.count, "by the baseline")].filter { $0.0 > 0 }.map {
      "\($0) \($1)"
    }
    let scope = [
      inspection.repository.manifest.modules.count.counting("module"), inspection.fileCount.counting("file"),
      inspection.importCount.counting("import"),
    ]
    return "\(counts.isEmpty ? "No findings" : counts.listed()) in \(scope.listed())."
      + (waived.isEmpty ? "" : " Allowed: \(waived.listed()).")
  }
}
