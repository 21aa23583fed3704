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
  private static let testingEndings: [String] = [
    "Testing", "TestKit", "TestSupport", "Mock", "Mocks", "Fixtures", "Example",
  ]

  /// Whether it is the source's interface: `CardsAPI` for `Cards`, or `CardClient` for `CardClientLive`.
  func isInterface(of source: Module) -> Bool {
    let topic = source.shortName(without: Self.implementationEndings)
    let ownTopic = shortName(without: Self.interfaceEndings)
    guard ownTopic == topic else { return false }
    return ownTopic != shortName || topic != source.shortName
  }

  /// Whether it holds mocks, fixtures or an example.
  var isForTesting: Bool {
    build?.isTestOnly == true || Self.testingEndings.contains(where: name.hasSuffix)
  }

  private var shortName: String { kind.scaffold.shortName(of: importName) }

  private func shortName(without endings: [String]) -> String {
    let name = shortName
    let ending = endings.first { name.hasSuffix($0) && name != $0 } ?? ""
    return String(name.dropLast(ending.count))
  }
}
