import LintelTestKit
import TestSupport
import Testing

/// A feature with a side in a shared server, and a name that its template's words follow from.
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
      "App/App.swift": "import Log\n", "Log/Log.swift": "", "Server/Server.swift": "", "Rates/Rates.swift": "",
      "Contract/openapi.yaml":
        "openapi: 3.1.0\ninfo: {title: Bank, version: '1'}\ncomponents: {schemas: {Receipt: {}}}\n",
      "Template/{{Name}}Feature.swift.template": "// {{Item}}|{{noun}}|{{Label}}|{{slug}}\nlet row = Row()\n",
      "Template/openapi.yaml.template":
        "openapi: 3.1.0\ninfo: {title: Part, version: '1'}\ncomponents: {schemas: {'{{Item}}': {type: object}}}\n",
      "Template/Server/{{Name}}Product.swift.template": "struct {{Name}}Product {}\n",
      "Template/Tours/tour.txt.template": "{{id}}\n",
      "Template/Wiring/Wiring+{{Name}}.swift.template": "import {{Module}}\n",
    ])
    try repo.lintel("sync").checked()
  }

  @Test(arguments: [
    ("Wishes", "Wish|wish|Wishes|wishes"), ("SavingsGoals", "SavingsGoal|savings goal|Savings goals|savings-goals"),
    ("Categories", "Category|category|Categories|categories"), ("Addresses", "Address|address|Addresses|addresses"),
    ("Taxes", "Tax|tax|Taxes|taxes"), ("Expenses", "Expense|expense|Expenses|expenses"),
    ("People", "Person|person|People|people"), ("VATReturns", "VATReturn|VAT return|VAT returns|vat-returns"),
    ("Insurance", "InsuranceItem|insurance item|Insurance|insurance"), ("News", "NewsItem|news item|News|news"),
    ("Status", "StatusItem|status item|Status|status"), ("Tasks", "TaskItem|task|Tasks|tasks"),
    ("Rows", "RowItem|row|Rows|rows"), ("Receipts", "ReceiptItem|receipt|Receipts|receipts"),
    ("ATMs", "ATM|ATM|ATMs|atms"), ("OpenAPIs", "OpenAPI|open API|Open APIs|open-apis"),
    ("P2PLoans", "P2PLoan|P2P loan|P2P loans|p2p-loans"), ("Amounts", "AmountItem|amount|Amounts|amounts"),
  ])
  func namesReadWellAndRemoveUndoesNew(name: String, words: String) throws {
    let before = try repo.snapshot()
    try repo.lintel("new", "feature", name).checked()
    #expect(try repo.read("Features/Feature\(name)/\(name)Feature.swift").hasPrefix("// \(words)\n"))
    try repo.lintel("remove", name).checked()
    #expect(try repo.snapshot() == before)
  }

  @Test func anItemCanBeNamed() throws {
    #expect(repo.lintel("new", "feature", "Mice", "--item", "a mouse").errors.contains("such as AMouse"))
    for taken in ["String", "Row", "Receipt"] {
      #expect(repo.lintel("new", "feature", "Mice", "--item", taken).errors.contains("has a type called \(taken)"))
    }
    try repo.lintel("new", "feature", "Mice", "--item", "mouse").checked()
    #expect(try repo.read("Features/FeatureMice/MiceFeature.swift").hasPrefix("// Mouse|mouse|"))
  }

  @Test func itsFoldersAreFilledListedAndOwned() throws {
    try repo.lintel("new", "feature", "Wishes").checked()
    try repo.lintel("new", "feature", "News").checked()
    try repo.remove("Server/News")
    try repo.lintel("sync").checked()
    #expect(try repo.read("Tours/wishes/tour.txt") == "wishes\n")
    #expect(try repo.read("Server/Products.swift").contains("[any Product] = [WishesProduct()]"))
    #expect(try repo.read("Server/Products.swift").contains("\"news\""))
    #expect(try repo.read("CODEOWNERS").contains("/Server/Wishes/ @bank/features\n"))
  }

  @Test func removeKeepsUncommittedWorkAndDropsWhatOnlyItsFoldersImported() throws {
    let before = try repo.snapshot()
    try repo.lintel("new", "feature", "Wishes").checked()
    try repo.write("Server/Wishes/More.swift", "import Rates\n")
    try repo.lintel("check", "--fix").checked()
    #expect(try repo.read("modules.yaml").contains("[Rates]"))
    #expect(repo.lintel("remove", "Wishes").errors.contains("Server/Wishes/More.swift has uncommitted changes"))
    try repo.lintel("remove", "Wishes", "--force").checked()
    #expect(try Set(repo.snapshot().keys) == Set(before.keys))
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  @Test func aFolderThatIsThereOrThatAllWouldShareIsRefused() throws {
    try repo.write("Tours/wishes/mine.txt", "")
    #expect(repo.lintel("new", "feature", "Wishes").errors.contains("Tours/wishes already exists"))
    try repo.write("Server/Old/NewsProduct.swift", "")
    #expect(repo.lintel("new", "feature", "News").errors.contains("beside Server/Old/NewsProduct.swift"))
    try repo.replace("Tours/{{id}}", with: "Tours")
    #expect(repo.lintel("check").errors.contains("every module of the kind would own 'Tours'"))
  }

  @Test func theCompilerSeesOnlySelectedEssentialAndImportedFeatures() throws {
    struct Dump: Decodable {
      struct Target: Decodable { let name: String }
      let targets: [Target]
    }
    for name in ["Login", "Accounts", "Wishes", "News"] { try repo.lintel("new", "feature", name).checked() }
    try repo.replace("path: Features/FeatureLogin", with: "package: {essential: true}, path: Features/FeatureLogin")
    try repo.write("App/Wiring+Wishes.swift", "import FeatureAccounts\nimport FeatureWishes\n")
    try repo.lintel("sync").checked()
    let dump = {
      try Program.run(
        ["swift", "package", "--package-path", repo.path, "dump-package"],
        environment: ["LINTEL_ONLY": "App", "LINTEL_FEATURES": $0])
    }
    let names = try dump("FeatureWishes").decoded(as: Dump.self).targets.map(\.name)
    #expect(names.sorted() == ["App", "FeatureAccounts", "FeatureLogin", "FeatureWishes", "Log"])
    #expect(try dump("Wishes").errors.contains("no feature is called 'Wishes'"))
    #expect(repo.lintel("remove", "Login", "--dry-run").errors.contains("FeatureLogin is essential"))
  }
}
