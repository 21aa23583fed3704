import LintelTestKit
import TestSupport
import Testing

struct ScaffoldTests {
  /// The sample repository with a template, and with every file generated.
  private func generating() throws -> ScratchFolder {
    let repo = try ScratchFolder.sample(
      [
        "Template/{{Name}}Feature.swift.template":
          "import Money\n\nlet id = \"{{id}}\" // {{Title}}\nlet run = {{ 1 }()}\n",
        "Template/Tests/{{Module}}Tests.swift.template": "import {{Module}}\n",
        "Template/Wiring/Make{{Name}}.swift.template": "import {{Module}}\n",
      ],
      manifest: """
        # Keep me.
        exclude: [Template]
        generate:
          package: {name: Sample}
          features: {kind: feature, app: Shell, file: Shell/Features.swift}
          codeowners: CODEOWNERS

        """)
    let scaffolded = "feature: {template: Template, scaffold: {folder: Features, dependencies: [Money]}, may"
    try repo.replace("feature: {may", with: scaffolded)
    try repo.lintel("sync").checked()
    return repo
  }

  @Test func aNewFeatureIsDeclaredWiredAndClean() throws {
    let repo = try generating()
    let options = ["--owner", "@bank/savings", "--depends", "Net, Log"]
    let run = repo.lintel(["new", "feature", "savingsGoals"] + options)
    #expect(
      run.output == """
        create  Tests/FeatureSavingsGoalsTests/FeatureSavingsGoalsTests.swift
        create  Shell/MakeSavingsGoals.swift
        create  Features/FeatureSavingsGoals/SavingsGoalsFeature.swift
        update  modules.yaml
        update  Package.swift
        update  Shell/Features.swift
        update  CODEOWNERS
        Created FeatureSavingsGoals. It is plugged into the app as 'savingsgoals'.

        """)
    let expectedSource = """
      import Log
      import Money
      import Net

      let id = "savingsgoals" // Savings Goals
      let run = {{ 1 }()}

      """
    let source = try repo.read("Features/FeatureSavingsGoals/SavingsGoalsFeature.swift")
    #expect(source == expectedSource)
    let owners = try repo.read("CODEOWNERS")
    #expect(owners.contains("/Features/FeatureSavingsGoals/ @bank/savings\n"))
    #expect(try repo.read("Shell/Features.swift").contains("makeSavingsGoals(),"))
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  @Test func aRepositoryWithNoTemplateGetsThePlainOne() throws {
    let repo = try ScratchFolder.sample()
    try repo.lintel("new", "domain", "Rates").checked()
    #expect(repo.has("DomainRates/DomainRates.swift"))
    #expect(!repo.has("Package.swift"))
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  private static let refusals: [(arguments: [String], reason: String)] = [
    (["feature", "CARDS"], "taken by Cards"),
    (["feature", "FeatureLoans"], "taken by Loans"),
    (["feature", "class"], "keyword"),
    (["feature", "Self"], "keyword"),
    (["feature", "2FA"], "cannot be part"),
    (["feature", "my-savings"], "such as MySavings"),
    (["feature", "../Up"], "cannot be part"),
    (["feature", ""], "cannot be part"),
    (["core", "Data"], "Apple's"),
    (["feature", "Savings", "--depends", "Loans"], "may not depend on another feature"),
    (["feature", "Savings", "--depends", "Mony"], "Did you mean 'Money'?"),
    (["featur", "Savings"], "unknown kind"),
    (["feature", "Savings", "--owner", "@a\n* @b"], "cannot be an owner"),
    (["feature", "Savings", "--owner", "Savings team"], "CODEOWNERS"),
    (["feature", "Old"], "Features/featureold already exists"),
    (["feature", "Wired"], "Shell/MakeWired.swift already exists"),
  ]

  @Test(arguments: refusals)
  func aRefusalChangesNothing(arguments: [String], reason: String) throws {
    let repo = try generating()
    try repo.write("Features/featureold/notes.txt", "mine")
    try repo.write("Shell/MakeWired.swift", "// mine")
    let before = try repo.snapshot()
    let run = repo.lintel(["new"] + arguments)
    #expect(run.status == 2)
    #expect(run.errors.contains(reason))
    #expect(try repo.snapshot() == before)
  }

  @Test func aDryRunListsWhatARealOneDoes() throws {
    let repo = try generating()
    let before = try repo.snapshot()
    let planned = repo.lintel("new", "feature", "Savings", "--dry-run").lines
    #expect(try repo.snapshot() == before)
    let real = try repo.lintel("new", "feature", "Savings").checked().lines
    #expect(planned.starts(with: real.dropLast()))
  }

  @Test(arguments: [false, true])
  func removeUndoesNew(isCommitted: Bool) throws {
    let repo = try generating()
    let before = try repo.snapshot()
    try repo.lintel("new", "feature", "Savings", "--depends", "Net").checked()
    if isCommitted {
      try repo.write("Features/FeatureSavings/More.swift", "struct More {}")
      try repo.commitAll()
    }
    try repo.lintel("remove", "Savings").checked()
    #expect(try repo.snapshot() == before)
  }

  @Test(arguments: [
    "Features/FeatureSavings/SavingsFeature.swift",
    "Tests/FeatureSavingsTests/notes.txt",
    "Shell/MakeSavings.swift",
  ])
  func removeKeepsUncommittedWork(path: String) throws {
    let repo = try generating()
    try repo.lintel("new", "feature", "Savings").checked()
    try repo.commitAll()
    try repo.write(path, "// mine")
    let refused = repo.lintel("remove", "FeatureSavings")
    #expect(refused.errors.contains("\(path) has uncommitted changes"))
    #expect(try repo.read(path) == "// mine")
    #expect(repo.lintel("remove", "FeatureSavings", "--force").status == 0)
    #expect(!repo.has(path))
  }

  @Test func removeRefusesWhileAnotherModuleNeedsItOrLivesInIt() throws {
    let inner = "  Inner: {kind: core, path: Loans/Inner}\n"
    let repo = try ScratchFolder.sample(["Loans/Inner/Inner.swift": ""], manifest: inner)
    try repo.commitAll()
    let money = repo.lintel("remove", "Money")
    #expect(money.errors.contains("Cards and Loans still depend on Money"))
    let loans = repo.lintel("remove", "Loans")
    #expect(loans.errors.contains("Loans also holds Inner"))
    #expect(try repo.git("status", "--porcelain") == "")
    let cards = repo.lintel("remove", "Cards")
    #expect(cards.errors.contains("Shell/Shell.swift:1:1: warning: this imports Cards"))
  }

  @Test func syncFixesItsOwnFilesAndNoOthers() throws {
    let repo = try generating()
    let fresh = try repo.read("Package.swift")
    try repo.replace("\n", with: "\r\n", in: "CODEOWNERS")
    try repo.write("Package.swift", "<<<<<<< ours\n")
    #expect(try repo.findings().map(\.place) == ["Package.swift:1 stale-generated"])
    #expect(repo.lintel("sync").output == "update  Package.swift\n")
    #expect(try repo.read("Package.swift") == fresh)
    try repo.write("Package.swift", "// written by hand")
    #expect(repo.lintel("sync").errors.contains("was not written by lintel"))
  }

  @Test func theCompilerSeesOnlyTheNamedModules() throws {
    struct Dump: Decodable {
      struct Target: Decodable { let name: String }
      let targets: [Target]
    }
    let repo = try generating()
    let dump = {
      try Program.run(
        ["swift", "package", "--package-path", repo.path, "dump-package"], environment: ["LINTEL_ONLY": $0])
    }
    let names = try dump("Cards").decoded(as: Dump.self).targets.map(\.name)
    #expect(names == ["Cards", "CardsTests", "Money", "Net", "Log"])
    #expect(try dump("Crads").errors.contains("no module is called 'Crads'"))
  }
}
