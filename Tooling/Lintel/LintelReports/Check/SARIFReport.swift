import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

extension CheckReport {
  /// SARIF 2.1.0, as code scanning services read it.
  func sarif(version: String) -> JSON {
    let rules = Catalog.rules(for: inspection.repository.manifest).map(\.info)
    let prefix = checkoutPrefix
    let results = findings.map { finding -> JSON in
      let place: JSON = [
        "artifactLocation": ["uri": JSON(Self.uri(Path.join(prefix, finding.location.file)))],
        "region": ["startLine": JSON(finding.location.line), "startColumn": JSON(finding.location.column)],
      ]
      return [
        "ruleId": JSON(finding.rule), "ruleIndex": JSON(rules.firstIndex { $0.id == finding.rule } ?? -1),
        "level": JSON(finding.severity.rawValue), "message": Self.message("\(finding.message). \(finding.fix)"),
        "locations": [["physicalLocation": place]],
      ]
    }
    let descriptors = rules.map { rule -> JSON in
      [
        "id": JSON(rule.id), "shortDescription": Self.message(rule.summary),
        "fullDescription": Self.message(rule.reason),
        "help": Self.message(rule.remedy), "defaultConfiguration": ["level": JSON(rule.severity.rawValue)],
      ]
    }
    let tool: JSON = ["driver": ["name": "lintel", "version": JSON(version), "rules": .array(descriptors)]]
    return [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
      "runs": [["tool": tool, "columnKind": "unicodeCodePoints", "results": .array(results)]],
    ]
  }

  /// In a SARIF message, brackets make a link and braces a placeholder.
  private static func message(_ text: String) -> JSON {
    let escaped = text.printable.escaping { scalar in
      switch scalar {
      case "[", "]": "\\\(scalar)"
      case "{", "}": "\(scalar)\(scalar)"
      default: nil
      }
    }
    return ["text": JSON(escaped)]
  }

  private static func uri(_ path: String) -> String {
    path.percentEncoded(keeping: "/")
  }
}
