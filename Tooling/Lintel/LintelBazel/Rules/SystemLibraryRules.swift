import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Writes a system module as a `cc_library` that keeps its own module map.
enum SystemLibraryRules {
  static func calls(
    for target: ExportedTarget,
    in layout: BazelLayout,
    visibility: [String]
  ) throws -> [RuleCall] {
    let module = target.module
    let map = Path.join(target.package, "module.modulemap")
    guard layout.index.kind(at: map) == .file else {
      throw module.notExportable(
        because: "\(map) is not there",
        remedy: "Write its module map.")
    }
    let libraries = try ModuleMap.linkedLibraries(at: map, in: layout.index)
    // What pkg-config answers differs between machines, and the exported files must not.
    if libraries.isEmpty, let name = target.settings.pkgConfig {
      throw module.notExportable(
        because: "only pkg-config knows what \(name) links",
        remedy: "Add a line such as link \"z\" to \(map).")
    }

    let hintName = target.name + "_interop"
    var hint = RuleCall(.rulesSwift("swift_interop_hint"), name: hintName, in: target.package)
    hint.attributes["module_map"] = .string("module.modulemap")
    hint.attributes["module_name"] = .string(target.importName)

    let rule = RuleCall.Symbol(name: "cc_library", file: "@rules_cc//cc:cc_library.bzl")
    var library = RuleCall(rule, name: target.name, in: target.package)
    let files = try layout.files(at: target.package)
    let hasHeaders = files.contains { $0.hasSuffix(".h") }
    library.attributes["hdrs"] = hasHeaders ? .glob(["**/*.h"], exclude: []) : nil
    library.attributes["linkopts"] = .list(libraries.map { "-l" + $0 })
    library.set("aspect_hints", to: [":" + hintName])
    library.set("visibility", to: visibility)
    return [library, hint]
  }
}
