import LintelTestKit
import TestSupport
import Testing

/// Scaffolds a feature that also owns a folder in a shared server. The template's words come from its name.
struct OwnedFolderTests {
  private let repo: ScratchFolder

  init() throws {
    repo = try ScratchFolder(files: [
      "modules.yaml": """
      version: 1
      exclude: [Template]
      generate:
        package: {name: Sample}
        features: {kind: feature, app: App, file: App/Features.swift, selectable: true, products: Server/Products.swift}
        codeowners: CODEOWNERS
        openapi: {base: Contract/openapi.yaml, bundle: Bundle/openapi.yaml, server: Server, server_types: {Receipt: Amount}}
      kinds:
        app: {may_depend_on: [feature, core]}
        core: {}
        feature:
          template: Template
          scaffold: {folder: Features, owner: "@bank/features"}
          owns: {Server: "Server/{{Name}}", Tours: "Tours/{{id}}"}
      modules:
        App: {kind: app, path: App, dependencies: [Log]}
        Server: {kind: app, path: Server}
        Log: {kind: core, path: Log}
        Rates: {kind: core, path: Rates}

      """,
      "App/App.swift": "import Log\n",
      "Log/Log.swift": "",
      "Server/Server.swift": "",
      "Rates/Rates.swift": "",
      "Contract/openapi.yaml": """
      openapi: 3.1.0
      info: {title: Bank, version: '1'}
      components: {schemas: {Receipt: {}}}

      """,
      "Template/{{Name}}Feature.swift.template": "// {{Item}}|{{noun}}|{{Label}}|{{slug}}\nlet row = Row()\n",
      "Template/openapi.yaml.template": """
      openapi: 3.1.0
      info: {title: Part, version: '1'}
      components: {schemas: {'{{Item}}': {type: object}}}

      """,
      "Template/Server/{{Name}}Product.swift.template": "struct {{Name}}Product {}\n",
      "Template/Tours/tour.txt.template": "{{id}}\n",
      "Template/Wiring/Wiring+{{Name}}.swift.template": "import {{Module}}\n",
    ])
    try repo.lintel("sync").checked()
  }

  private static let derivedWords: [(name: String, words: String)] = [
    ("Wishes", "Wish|wish|Wishes|wishes"),
    ("SavingsGoals", "SavingsGoal|savings goal|Savings goals|savings-goals"),
    ("Categories", "Category|category|Categories|categories"),
    ("Addresses", "Address|address|Addresses|addresses"),
    ("Taxes", "Tax|tax|Taxes|taxes"),
    ("Expenses", "Expense|expense|Expenses|expenses"),
    ("People", "Person|person|People|people"),
    ("VATReturns", "VATReturn|VAT return|VAT returns|vat-returns"),
    ("Insurance", "InsuranceItem|insurance item|Insurance|insurance"),
    ("News", "NewsItem|news item|News|news"),
    ("Status", "StatusItem|status item|Status|status"),
    ("Tasks", "TaskItem|task|Tasks|tasks"),
    ("Rows", "RowItem|row|Rows|rows"),
    ("Receipts", "ReceiptItem|receipt|Receipts|receipts"),
    ("ATMs", "ATM|ATM|ATMs|atms"),
    ("OpenAPIs", "OpenAPI|open API|Open APIs|open-apis"),
    ("P2PLoans", "P2PLoan|P2P loan|P2P loans|p2p-loans"),
    ("Amounts", "AmountItem|amount|Amounts|amounts"),
  ]

  @Test(arguments: derivedWords)
  func namesReadWellAndRemoveUndoesNew(name: String, words: String) throws {
    let before = try repo.snapshot()
    try repo.lintel("new", "feature", name).checked()
    let source = try repo.read("Features/Feature\(name)/\(name)Feature.swift")
    #expect(source.hasPrefix("// \(words)\n"))
    try repo.lintel("remove", name).checked()
    #expect(try repo.snapshot() == before)
  }

  @Test func anItemCanBeNamed() throws {
    let spaced = repo.lintel("new", "feature", "Mice", "--item", "a mouse")
    #expect(spaced.errors.contains("such as AMouse"))
    for taken in ["String", "Row", "Receipt"] {
      let run = repo.lintel("new", "feature", "Mice", "--item", taken)
      #expect(run.errors.contains("has a type called \(taken)"))
    }
    try repo.lintel("new", "feature", "Mice", "--item", "mouse").checked()
    let source = try repo.read("Features/FeatureMice/MiceFeature.swift")
    #expect(source.hasPrefix("// Mouse|mouse|"))
  }

  @Test func itsFoldersAreFilledListedAndOwned() throws {
    try repo.lintel("new", "feature", "Wishes").checked()
    try repo.lintel("new", "feature", "News").checked()
    try repo.remove("Server/News")
    try repo.lintel("sync").checked()
    #expect(try repo.read("Tours/wishes/tour.txt") == "wishes\n")
    let products = try repo.read("Server/Products.swift")
    #expect(products.contains("[any Product] = [WishesProduct()]"))
    #expect(try repo.read("Server/Products.swift").contains("\"news\""))
    let owners = try repo.read("CODEOWNERS")
    #expect(owners.contains("/Server/Wishes/ @bank/features\n"))
  }

  @Test func removeKeepsUncommittedWorkAndDropsWhatOnlyItsFoldersImported() throws {
    let before = try repo.snapshot()
    try repo.lintel("new", "feature", "Wishes").checked()
    try repo.write("Server/Wishes/More.swift", "import Rates\n")
    try repo.lintel("check", "--fix").checked()
    #expect(try repo.read("modules.yaml").contains("[Rates]"))
    let refused = repo.lintel("remove", "Wishes")
    #expect(refused.errors.contains("Server/Wishes/More.swift has uncommitted changes"))
    try repo.lintel("remove", "Wishes", "--force").checked()
    #expect(try Set(repo.snapshot().keys) == Set(before.keys))
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  @Test func aFolderThatIsThereOrThatAllWouldShareIsRefused() throws {
    try repo.write("Tours/wishes/mine.txt", "")
    let wishes = repo.lintel("new", "feature", "Wishes")
    #expect(wishes.errors.contains("Tours/wishes already exists"))
    try repo.write("Server/Old/NewsProduct.swift", "")
    let news = repo.lintel("new", "feature", "News")
    #expect(news.errors.contains("beside Server/Old/NewsProduct.swift"))
    try repo.replace("Tours/{{id}}", with: "Tours")
    let check = repo.lintel("check")
    #expect(check.errors.contains("every module of the kind would own 'Tours'"))
  }

  @Test func theCompilerSeesOnlySelectedEssentialAndImportedFeatures() throws {
    struct Dump: Decodable {
      struct Target: Decodable { let name: String }
      let targets: [Target]
    }
    for name in ["Login", "Accounts", "Wishes", "News"] {
      try repo.lintel("new", "feature", name).checked()
    }
    let essential = "package: {essential: true}, path: Features/FeatureLogin"
    try repo.replace("path: Features/FeatureLogin", with: essential)
    let wiring = "import FeatureAccounts\nimport FeatureWishes\n"
    try repo.write("App/Wiring+Wishes.swift", wiring)
    try repo.lintel("sync").checked()
    let dump = {
      try Program.run(
        ["swift", "package", "--package-path", repo.path, "dump-package"],
        environment: ["LINTEL_ONLY": "App", "LINTEL_FEATURES": $0])
    }
    let names = try dump("FeatureWishes").decoded(as: Dump.self).targets.map(\.name)
    let expected = [
      "App",
      "FeatureAccounts",
      "FeatureLogin",
      "FeatureWishes",
      "Log",
    ]
    #expect(names.sorted() == expected)
    #expect(try dump("Wishes").errors.contains("no feature is called 'Wishes'"))
    let removal = repo.lintel("remove", "Login", "--dry-run")
    #expect(removal.errors.contains("FeatureLogin is essential"))
  }
}
