extension Module {
  private static let testingEndings: [String] = [
    "Testing", "TestKit", "TestSupport", "Mock", "Mocks", "Fixtures", "Example",
  ]

  /// Whether its build or its name says that it holds mocks, fixtures or an example.
  package var isForTesting: Bool {
    build?.isTestOnly == true || Self.testingEndings.contains(where: name.hasSuffix)
  }
}
