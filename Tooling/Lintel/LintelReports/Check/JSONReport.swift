import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

extension Verdict {
  var json: JSON {
    [
      "version": 1,
      "findings": .array(findings.map(\.json)),
      "summary": [
        "modules": JSON(inspection.repository.manifest.modules.count), "files": JSON(inspection.fileCount),
        "imports": JSON(inspection.importCount),
      ],
      "waived": ["exceptions": JSON(excepted.count), "baseline": JSON(baselined.count)],
    ]
  }
}

extension Finding {
  var json: JSON {
    [
      "rule": JSON(rule), "severity": JSON(severity.rawValue), "file": JSON(location.file), "line": JSON(location.line),
      "column": JSON(location.column), "module": JSON(module), "target": JSON(target), "symbol": JSON(symbol),
      "message": JSON(message), "fix": JSON(fix), "uses": uses.map { JSON($0) } ?? .null,
    ]
  }
}
