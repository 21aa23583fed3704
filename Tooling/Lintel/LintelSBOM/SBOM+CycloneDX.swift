import LintelManifest
import LintelSupport

extension SBOM {
  /// CycloneDX 1.6. It has no time and no serial number, so the same input gives the same bytes.
  package func document(version: String?, toolVersion: String) -> JSON {
    let component = { (module: Module) -> JSON in
      let type = module === modules[0] ? "application" : "library"
      let component: JSON = ["type": JSON(type), "bom-ref": JSON(module.sbomReference), "name": JSON(module.name)]
      return version == nil ? component : component.adding(["version": JSON(version)])
    }
    let edges = modules.map { ($0.sbomReference, needs[$0] ?? []) } + libraries.map { ($0.reference, $0.needs) }
    return [
      "bomFormat": "CycloneDX", "specVersion": "1.6", "version": 1,
      "metadata": [
        "tools": ["components": [["type": "application", "name": "lintel", "version": JSON(toolVersion)]]],
        "component": component(modules[0]),
      ],
      "components": .array(modules.dropFirst().map(component) + libraries.map(Self.component)),
      "dependencies": .array(edges.map { ["ref": JSON($0), "dependsOn": JSON($1)] }),
    ]
  }

  private static func component(for library: Library) -> JSON {
    // Programs that read the SBOM count on a version and a purl for every library.
    var component: JSON = [
      "type": "library", "bom-ref": JSON(library.reference), "name": JSON(library.name),
      "version": JSON(library.version ?? "unknown"), "purl": JSON(library.url.description),
    ]
    if library.linksNothing {
      component = component.adding(["properties": [["name": "lintel:links", "value": "nothing"]]])
    }
    if let license = library.license { component = component.adding(["licenses": [entry(for: license)]]) }
    // osv-scanner ignores `upstream`, and would find no advisory under the name of a binary package.
    guard let source = library.source else { return component }
    let inner: JSON = [
      "type": "library", "name": JSON(source.path.last), "version": JSON(source.version),
      "purl": JSON(source.description),
    ]
    return component.adding(["components": [inner]])
  }

  /// The schema takes only SPDX's own identifiers as an `id`, and anything as an expression.
  private static func entry(for license: LicenseExpression) -> JSON {
    guard case .license(let name, nil) = license, SPDX.identifiers.contains(name) else {
      return ["expression": JSON(license.description)]
    }
    return ["license": ["id": JSON(name)]]
  }
}
