import LintelManifest

// What a module's name says about its role.
extension Module {
  private static let interfaceEndings: [String] = [
    "Interface", "Interfaces", "API", "Api", "Contract", "Contracts", "Protocols",
    "Types", "Models",
  ]
  private static let implementationEndings: [String] = [
    "Implementation", "Impl", "Live", "Feature",
  ]

  /// Those of the modules that are its interface: `CardsAPI` for `Cards`, or `CardClient` for `CardClientLive`.
  func interfaces(among modules: [Module]) -> [Module] {
    let topic = shortName(without: Self.implementationEndings)
    let isImplementation = topic != shortName
    return modules.filter { module in
      guard module.shortName.hasPrefix(topic) else { return false }
      guard module.shortName(without: Self.interfaceEndings) == topic else { return false }
      return isImplementation || module.shortName != topic
    }
  }

  private var shortName: String { kind.scaffold.shortName(of: importName) }

  private func shortName(without endings: [String]) -> String {
    let name = shortName
    let ending = endings.first { name.hasSuffix($0) && name != $0 } ?? ""
    return String(name.dropLast(ending.count))
  }
}
