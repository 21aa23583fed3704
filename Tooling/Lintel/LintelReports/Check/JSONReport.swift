import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

extension CheckReport {
  var json: JSON {
    [
      "version": 1,
      "findings": .array(groups?.map(\.json) ?? findings.map(\.json)),
      "summary": [
        "modules": JSON(inspection.repository.manifest.modules.count),
        "files": JSON(inspection.fileCount),
        "imports": JSON(inspection.importCount),
      ],
      "waived": [
        "exceptions": JSON(checkResult.excepted.count),
        "baseline": JSON(checkResult.baselined.count),
      ],
    ]
  }
}

extension FindingGroup {
  fileprivate var json: JSON {
    let places = places.map { place -> JSON in
      ["file": JSON(place.file), "line": JSON(place.line), "column": JSON(place.column)]
    }
    return first.json.adding(["count": JSON(members.count), "places": .array(places)])
  }
}

extension Finding {
  var json: JSON {
    [
      "rule": JSON(rule),
      "severity": JSON(severity.rawValue),
      "file": JSON(location.file),
      "line": JSON(location.line),
      "column": JSON(location.column),
      "module": JSON(module),
      "target": JSON(target),
      "symbol": JSON(symbol),
      "message": JSON(message),
      "fix": JSON(fix),
      "uses": uses.map { JSON($0) } ?? .null,
    ]
  }
}
