import LintelManifest
import LintelSupport

/// Adds targets to an XcodeGen spec, and reads what a new module takes over from a target there.
extension BuildEditor {
  /// Declares a framework in the file that declares another target, with that target's platform and Swift settings.
  package mutating func addFramework(
    _ name: String,
    in folder: String,
    beside host: EditableTarget
  ) throws -> EditableTarget {
    let declared = try specTarget(host)
    guard declared.name == declared.baseName else {
      throw Failure.uneditable(
        "\(declared.baseName) is one declaration for several platforms",
        at: declared.location
      )
    }
    var fields: [(String, YAMLValue)] = [("type", .text("framework"))]
    for key in ["platform", "supportedDestinations", "deploymentTarget"] {
      if let value = declared.value[key] { fields.append((key, YAMLValue(value))) }
    }
    fields.append(
      ("sources", .list([.text(Path.relativePath(from: declared.value.folder, to: folder))]))
    )
    fields.append(("settings", try frameworkSettings(name, like: host)))
    try editSpec(declared.location.file, of: host) {
      try $0.set(.map(fields), at: ["targets", name])
    }
    return EditableTarget(name, in: host.source)
  }

  /// The apps that list one of these targets, and so have to embed a framework that those targets use.
  package func apps(embedding targets: [EditableTarget]) throws -> [EditableTarget] {
    guard let first = targets.first else { return [] }
    let apps = try spec(of: first).targets.filter { app in
      let listed = (app.value["dependencies"]?.items ?? []).flatMap { $0.texts("target") }
      return app.value["type"]?.text == "application"
        && targets.contains { listed.contains($0.name) }
    }
    return apps.map { EditableTarget($0.name, in: first.source) }
  }

  func specOptions(
    of target: EditableTarget
  ) throws -> [(configuration: String, options: SwiftOptions)] {
    let root = try spec(of: target).root
    let declared = try specTarget(target)
    let configurations = XcodeGenReader(index: index).configurations(of: declared, in: root)
    var all = try options(
      of: target,
      in: configurations,
      projectName: root["name"]?.text ?? ""
    )
    let shared = Self.versions(in: root["options"]?["deploymentTarget"], platform: nil)
    let own = Self.versions(
      in: declared.value["deploymentTarget"],
      platform: declared.value["platform"]?.text
    )
    for position in all.indices {
      all[position].platforms.merge(shared) { setting, _ in setting }
      all[position].platforms.merge(own) { _, own in own }
    }
    return Array(zip(configurations.map(\.name), all))
  }

  /// The products of remote packages that any target of the spec lists.
  func specProducts(of target: EditableTarget) throws -> [PackageProduct] {
    let spec = try spec(of: target)
    let entries = try spec.targets.flatMap { $0.value["dependencies"]?.items ?? [] }
    return entries.flatMap { entry -> [PackageProduct] in
      guard let name = entry["package"]?.text, let package = spec.root["packages"]?[name]
      else { return [] }
      let url =
        package["url"]?.text ?? package["github"]?.text.map { "https://github.com/" + $0 }
      guard let url, let requirement = Self.requirement(of: package) else { return [] }
      let products = entry.texts("product") + entry.texts("products")
      return (products.isEmpty ? [name] : products).map {
        PackageProduct(name: $0, url: url, requirement: requirement)
      }
    }
  }

  private func frameworkSettings(
    _ name: String,
    like host: EditableTarget
  ) throws -> YAMLValue {
    let all = try specOptions(of: host)
    let first = all.first?.options.inherited ?? [:]
    var base = first.filter { key, value in
      all.allSatisfy { $0.options.inherited[key] == value }
    }
    let configs = all.map {
      ($0.configuration, $0.options.inherited.filter { base[$0.key] == nil })
    }
    base["GENERATE_INFOPLIST_FILE"] = "YES"
    if try spec(of: host).root["options"]?["bundleIdPrefix"] == nil {
      base["PRODUCT_BUNDLE_IDENTIFIER"] = "local." + name
    }
    let varying = configs.filter { !$0.1.isEmpty }.map { ($0.0, YAMLValue($0.1)) }
    return .map(
      [("base", YAMLValue(base))] + (varying.isEmpty ? [] : [("configs", .map(varying))])
    )
  }

  private static func versions(in value: SpecValue?, platform: String?) -> [String: String] {
    if let platform, let version = value?.text { return [platform: version] }
    let pairs = (value?.pairs ?? []).compactMap { key, version in
      version.text.map { (key, $0) }
    }
    return Dictionary(pairs) { first, _ in first }
  }

  private static func requirement(of package: SpecValue) -> PackageProduct.Requirement? {
    if let version = (package["exactVersion"] ?? package["version"])?.text {
      return .exact(version)
    }
    if let version = (package["majorVersion"] ?? package["from"])?.text {
      return .nextMajor(version)
    }
    if let version = package["minorVersion"]?.text { return .nextMinor(version) }
    if let lowest = package["minVersion"]?.text, let limit = package["maxVersion"]?.text {
      return .range(lowest, limit)
    }
    if let branch = package["branch"]?.text { return .branch(branch) }
    return package["revision"]?.text.map { .revision($0) }
  }
}

extension YAMLValue {
  fileprivate init(_ value: SpecValue) {
    switch value.content {
    case .text(let text): self = .text(text)
    case .list(let items): self = .list(items.map { YAMLValue($0) })
    case .map(let pairs): self = .map(pairs.map { ($0.key, YAMLValue($0.value)) })
    }
  }

  fileprivate init(_ settings: [String: String]) {
    self = .map(settings.sorted(on: \.key).map { ($0.key, .text($0.value)) })
  }
}
