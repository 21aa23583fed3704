import LintelManifest
import LintelSupport

extension SBOM {
  /// The SBOM in CycloneDX 1.6. It has no time and no serial number, so the same input gives the same bytes.
  package func document(version: String?, toolVersion: String) -> JSON {
    let tool: JSON = ["type": "application", "name": "lintel", "version": JSON(toolVersion)]
    let ownComponents = modules.dropFirst().map { component(for: $0, version: version) }
    let moduleEdges = modules.map { ($0.sbomReference, dependencies[$0] ?? []) }
    let edges = moduleEdges + libraries.map { ($0.reference, $0.dependencies) }
    return [
      "bomFormat": "CycloneDX", "specVersion": "1.6", "version": 1,
      "metadata": [
        "tools": ["components": [tool]],
        "component": component(for: modules[0], version: version),
      ],
      "components": .array(ownComponents + libraries.map(Self.component)),
      "dependencies": .array(edges.map { ["ref": JSON($0), "dependsOn": JSON($1)] }),
    ]
  }

  private func component(for module: Module, version: String?) -> JSON {
    let type = module === modules[0] ? "application" : "library"
    let component: JSON = [
      "type": JSON(type),
      "bom-ref": JSON(module.sbomReference),
      "name": JSON(module.name),
    ]
    return version == nil ? component : component.adding(["version": JSON(version)])
  }

  private static func component(for library: Library) -> JSON {
    // Programs that read the SBOM count on a version and a purl for every library.
    var component: JSON = [
      "type": "library",
      "bom-ref": JSON(library.reference),
      "name": JSON(library.name),
      "version": JSON(library.version ?? "unknown"),
      "purl": JSON(library.url.description),
    ]
    var facts = library.properties
    if library.linksNothing { facts["links"] = "nothing" }
    let properties = facts.sorted(on: \.key).map { name, value -> JSON in
      ["name": JSON("lintel:" + name), "value": JSON(value)]
    }
    if !properties.isEmpty {
      component = component.adding(["properties": .array(properties)])
    }
    if let license = library.license {
      component = component.adding(["licenses": [entry(for: license)]])
    }
    // osv-scanner ignores `upstream`, and would find no advisory under the name of a binary package.
    guard let source = library.source else { return component }
    let sourceComponent: JSON = [
      "type": "library",
      "name": JSON(source.path.last),
      "version": JSON(source.version),
      "purl": JSON(source.description),
    ]
    return component.adding(["components": [sourceComponent]])
  }

  /// The schema takes only SPDX's own identifiers as an `id`, and anything as an expression.
  private static func entry(for license: LicenseExpression) -> JSON {
    guard case .license(let name, nil) = license, SPDX.identifiers.contains(name) else {
      return ["expression": JSON(license.description)]
    }
    return ["license": ["id": JSON(name)]]
  }
}
