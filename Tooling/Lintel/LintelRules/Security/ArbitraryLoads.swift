import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

struct ArbitraryLoads: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "arbitrary-loads",
    activation: .optIn,
    summary: """
      A property list, an XcodeGen spec or a Tuist manifest turns on `NSAllowsArbitraryLoads`, or its variant for web \
      content or media, or leaves it to a build setting. A file in no module counts too.
      """,
    reason: "It switches App Transport Security off, so the app may use plain HTTP and weak TLS with any host.",
    remedy: "Remove the key. If one host needs less, name it under NSExceptionDomains.",
    failing: [Self.example(value: "<true/> <!-- fails -->")],
    passing: [Self.example(value: "<false/>")])

  private static func example(value: String) -> Example {
    let manifest = """
      kinds: {app: {rules: [arbitrary-loads]}}
      modules: {App: {kind: app, path: App}}
      """
    let list = """
      <plist version="1.0"><dict>
        <key>NSAppTransportSecurity</key>
        <dict>
          <key>NSAllowsArbitraryLoads</key> \(value)
        </dict>
      </dict></plist>
      """
    return Example(manifest, ["App/Info.plist": list])
  }

  func check(_ project: Project) throws -> [Finding] {
    guard project.manifest.hasRule(info.id) else { return [] }
    let index = project.tree.index
    let documents = index.paths { path in
      ["plist", "yml", "yaml"].contains(Path.fileExtension(of: path).asciiLowercased)
    }
    let paths = documents + Self.tuistManifests(in: index)
    return try project.resources(paths, under: info.id).flatMap { resource in
      try findings(at: resource.path, of: resource.module, in: index)
    }
  }

  private static func tuistManifests(in index: FileIndex) -> [String] {
    let found = index.paths(endingIn: ["ProjectDescriptionHelpers", "Project.swift"])
    let folders = found.filter { !$0.hasSuffix(".swift") }
    let projects = found.filter { Path.name(of: $0) == "Project.swift" }
    guard !folders.isEmpty else { return projects }
    let helpers = index.paths { $0.hasSuffix(".swift") }.filter { path in
      folders.contains { Path.isInside(path, $0) }
    }
    return (projects + helpers).unique()
  }

  private func findings(
    at path: String, of module: Module?, in index: FileIndex
  ) throws -> [Finding] {
    let settings = try TransportSecurity.switches(at: path, in: index)
    let unknownState = "may be on, since its value cannot be read here"
    let binaryFix = "Convert the file with 'plutil -convert xml1', or remove the key."
    return settings.filter { $0.isOn != false }.map { setting in
      let state = setting.isOn == true ? "is on" : unknownState
      return finding(
        at: setting.location, module: module, symbol: setting.key,
        "\(setting.key) \(state)", fix: setting.isInBinaryFile ? binaryFix : nil)
    }
  }
}
