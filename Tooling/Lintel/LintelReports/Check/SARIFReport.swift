import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

extension CheckReport {
  /// SARIF 2.1.0, as code scanning services read it.
  func sarif(version: String) -> JSON {
    let rules = Catalog.rules(for: inspection.repository.manifest).map(\.info)
    let prefix = checkoutPrefix
    var fingerprints = SARIFFingerprints(for: findings, in: inspection.repository.root)
    let results = findings.map { finding in
      let result = Self.result(for: finding, among: rules, pathPrefix: prefix)
      return result.adding(["partialFingerprints": fingerprints.next(for: finding)])
    }
    let driver: JSON = [
      "name": "lintel",
      "version": JSON(version),
      "rules": .array(rules.map(Self.descriptor)),
    ]
    let run: JSON = [
      "tool": ["driver": driver],
      "columnKind": "unicodeCodePoints",
      "results": .array(results),
    ]
    return [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
      "version": "2.1.0",
      "runs": [run],
    ]
  }

  private static func result(
    for finding: Finding, among rules: [RuleInfo], pathPrefix: String
  ) -> JSON {
    let location = finding.location
    let path = Path.join(pathPrefix, location.file)
    let physicalLocation: JSON = [
      "artifactLocation": ["uri": JSON(uri(path))],
      "region": [
        "startLine": JSON(location.line),
        "startColumn": JSON(location.column),
      ],
    ]
    let ruleIndex = rules.firstIndex { $0.id == finding.rule } ?? -1
    return [
      "ruleId": JSON(finding.rule),
      "ruleIndex": JSON(ruleIndex),
      "level": JSON(finding.severity.rawValue),
      "message": message("\(finding.message). \(finding.fix)"),
      "locations": [["physicalLocation": physicalLocation]],
    ]
  }

  private static func descriptor(of rule: RuleInfo) -> JSON {
    [
      "id": JSON(rule.id),
      "shortDescription": message(rule.summary),
      "fullDescription": message(rule.reason),
      "help": message(rule.remedy),
      "defaultConfiguration": ["level": JSON(rule.severity.rawValue)],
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
