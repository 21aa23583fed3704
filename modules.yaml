# yaml-language-server: $schema=docs/modules.schema.json
#
# Every module of this repository, and what each may depend on. `lintel check` holds the code to it, and
# `lintel sync` writes Package.swift, the app's feature list and CODEOWNERS from it. docs/modules-yaml.md has every key.
version: 1

exclude: [Tests/Oracle]  # links the toolchain's SwiftParser, so the tests compile it themselves

generate:
  package:
    name: Lintel
    platforms: {macOS: "15.0", iOS: "18.0"}
    warnings_as_errors: true
  features: {kind: feature, app: bankapp, file: App/bankapp/Wiring/Features.swift}
  codeowners: .github/CODEOWNERS

settings:
  display_types: [Screen, Section, Text, Notice, Row, Badge, Hero, Chart, Meter, Field, Button]

coverage:  # `lintel coverage` holds each module to these, in percent of lines
  - {kind: feature, layer: Domain, floor: 90}
  - {kind: domain, floor: 90, except: [DomainSession]}  # it has only declarations
  - {files: "**/*ViewModel.swift", floor: 80}

approved_libraries: [CBacktrace, libcrypto, libcurl, libmicrohttpd, libncurses-dev, sqlite3, yaml-0.1]

custom_rules:
  no-trap:
    banned: [fatalError, preconditionFailure, precondition]
    message: a customer must get an error, never a crash
    fix: Throw a typed error that names the cause.

kinds:
  kernel:
    may_import: [Foundation, Synchronization]
    rules: [missing-owner, float-money, global-mutable-state, print-call, swallowed-error, no-trap]
  app:
    may_depend_on: [kernel, app, feature, plugin, domain, core, design, system]
    tests_may_depend_on: [testing]
    rules: [missing-owner, float-money, global-mutable-state, print-call, swallowed-error, no-trap, plaintext-storage,
            hardcoded-text, view-model-size, view-model-coupling, strong-coordinator]
  feature:
    may_depend_on: [kernel, plugin, domain, core, design]  # never a feature
    tests_may_depend_on: [testing]
    may_import: [Foundation, Observation]
    rules: [missing-owner, float-money, global-mutable-state, print-call, swallowed-error, no-trap, plaintext-storage,
            hardcoded-text, view-model-size, view-model-coupling, strong-coordinator, use-case-shape, golden-path]
    template: Tooling/Templates/feature
    scaffold:
      folder: Modules/Features
      owner: "@bank/platform"
      dependencies: [CoreSync, DesignSystem, FeatureKit, SharedKernel]
      test_dependencies: [TestKit]
    layers:
      Domain: {may_use: [], may_depend_on: [kernel, domain], may_import: [Foundation]}
      Data: {may_use: [Domain], may_depend_on: [kernel, domain, core]}
      Presentation: {may_use: [Domain], may_depend_on: [kernel, plugin, domain, design]}
  plugin:
    may_depend_on: [kernel, domain, core, design]
    tests_may_depend_on: [testing]
    may_import: [Foundation, Observation]
    rules: [missing-owner, float-money, global-mutable-state, print-call, swallowed-error, no-trap, hardcoded-text]
  domain:
    may_depend_on: [kernel, domain]
    tests_may_depend_on: [testing]
    may_import: [Foundation]
    rules: [missing-owner, float-money, global-mutable-state, print-call, swallowed-error, no-trap, plaintext-storage,
            use-case-shape]
    template: Tooling/Templates/domain
    scaffold: {folder: Modules/Domains, owner: "@bank/platform"}
  core:  # knows nothing of banking
    may_depend_on: [kernel, core, system]
    tests_may_depend_on: [testing]
    rules: [missing-owner, float-money, global-mutable-state, print-call, swallowed-error, no-trap, plaintext-storage]
    template: Tooling/Templates/core
    scaffold: {folder: Modules/Core, owner: "@bank/platform"}
  design:
    may_depend_on: [kernel, design]
    tests_may_depend_on: [testing]
    may_import: [Foundation]
    rules: [missing-owner, global-mutable-state, print-call, no-trap, hardcoded-text]
  system: {}
  tooling:
    may_depend_on: [tooling, system]
    tests_may_depend_on: [kernel, testing]
    rules: [missing-owner, global-mutable-state, print-call, swallowed-error]
  sandbox:
    may_depend_on: [kernel, sandbox, domain, core, system]
    tests_may_depend_on: [testing]
    rules: [missing-owner, float-money, global-mutable-state, print-call, swallowed-error, no-trap]
  testing:  # only tests depend on it
    may_depend_on: [kernel, plugin, domain, core, design, system, tooling, sandbox, testing]
  integration:
    may_depend_on: [kernel, app, feature, plugin, domain, core, design, system, tooling, sandbox, testing, integration]

modules:
  # The app
  bankapp:
    kind: app
    type: executable
    path: App/bankapp
    owner: "@bank/platform"
    package: {product: true, conditions: [PRODUCTION]}
    dependencies: [AppShell, CoreCommandLine, CoreDI, CorePersistence, DesignTokens, ScriptUI, SharedKernel, TerminalUI, WebUI, CoreSync, CoreNetworking, FeatureAccounts, FeatureAuthentication, FeatureCards, FeatureInvestments, FeatureLoans, FeatureNotifications, FeatureOnboarding, FeaturePayments, FeatureRewards, FeatureSettings, FeatureSupport, FeatureTransfers, CoreSession, DomainSession, FeatureKit, CoreSecurity, DesignSystem]
  AppShell:
    kind: app
    path: App/AppShell
    owner: "@bank/platform"
    dependencies: [DesignSystem, DesignTokens, FeatureKit, SharedKernel, CoreAnalytics, CoreDI, CoreFeatureFlags, CoreLogging, CoreNetworking, CorePersistence, CoreSession, CoreSync, CoreSecurity]
    tests: Tests/AppShellTests
    test_dependencies: [BankTestKit, TestKit]
  ScriptUI:
    kind: app
    path: App/ScriptUI
    owner: "@bank/platform"
    dependencies: [AppShell, DesignSystem, DesignTokens, SharedKernel]
    tests: Tests/ScriptUITests
    test_dependencies: [FeatureKit, BankTestKit]
  TerminalUI:
    kind: app
    path: App/TerminalUI
    owner: "@bank/platform"
    dependencies: [CNCurses, DesignTokens, AppShell, DesignSystem, SharedKernel, FeatureKit]
  WebUI:
    kind: app
    path: App/WebUI
    owner: "@bank/platform"
    dependencies: [CoreHTTP, DesignSystem, FeatureKit, SharedKernel, AppShell, CoreSecurity, DesignTokens, CoreHTTPServer]

  # Features
  FeatureAuthentication:
    kind: feature
    path: Modules/Features/FeatureAuthentication
    owner: "@bank/identity"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainSession, DesignTokens]
    tests: Tests/FeatureAuthenticationTests
    test_dependencies: [TestKit, BankTestKit, CoreSession]
  FeatureAccounts:
    kind: feature
    path: Modules/Features/FeatureAccounts
    owner: "@bank/accounts"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainAccount, DomainMoney, DesignTokens]
    tests: Tests/FeatureAccountsTests
    test_dependencies: [TestKit, BankTestKit, TestSupport]
  FeatureTransfers:
    kind: feature
    path: Modules/Features/FeatureTransfers
    owner: "@bank/payments"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainMoney, DomainPayment, DomainAccount]
    tests: Tests/FeatureTransfersTests
    test_dependencies: [TestKit, BankTestKit]
  FeaturePayments:
    kind: feature
    path: Modules/Features/FeaturePayments
    owner: "@bank/payments"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainMoney, DomainPayment, DomainAccount, DesignTokens]
    tests: Tests/FeaturePaymentsTests
    test_dependencies: [TestKit, BankTestKit]
  FeatureCards:
    kind: feature
    path: Modules/Features/FeatureCards
    owner: "@bank/cards"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainCard, DomainMoney]
    tests: Tests/FeatureCardsTests
    test_dependencies: [TestKit, BankTestKit, CoreHTTP]
  FeatureInvestments:
    kind: feature
    path: Modules/Features/FeatureInvestments
    owner: "@bank/wealth"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainInvestment, DomainPayment, DomainAccount, DomainMoney, DesignTokens]
    tests: Tests/FeatureInvestmentsTests
    test_dependencies: [TestKit, BankTestKit]
  FeatureLoans:
    kind: feature
    path: Modules/Features/FeatureLoans
    owner: "@bank/lending"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainMoney, DomainPayment, DomainAccount, DomainLoan, DesignTokens]
    tests: Tests/FeatureLoansTests
    test_dependencies: [TestKit, BankTestKit]
  FeatureNotifications:
    kind: feature
    path: Modules/Features/FeatureNotifications
    owner: "@bank/engagement"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainMoney, DesignTokens]
    tests: Tests/FeatureNotificationsTests
    test_dependencies: [TestKit, BankTestKit]
  FeatureOnboarding:
    kind: feature
    path: Modules/Features/FeatureOnboarding
    owner: "@bank/identity"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CorePersistence, CoreSync, DomainSession, DesignTokens]
    tests: Tests/FeatureOnboardingTests
    test_dependencies: [TestKit, BankTestKit, CoreSecurity]
  FeatureSettings:
    kind: feature
    path: Modules/Features/FeatureSettings
    owner: "@bank/platform"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CorePersistence, CoreSync, DomainSession, DesignTokens]
    tests: Tests/FeatureSettingsTests
    test_dependencies: [TestKit, BankTestKit, CoreSession]
  FeatureSupport:
    kind: feature
    path: Modules/Features/FeatureSupport
    owner: "@bank/support"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainPayment, DomainAccount, DomainMoney, DesignTokens]
    tests: Tests/FeatureSupportTests
    test_dependencies: [TestKit, BankTestKit, CoreHTTP]
  FeatureRewards:
    kind: feature
    path: Modules/Features/FeatureRewards
    owner: "@bank/engagement"
    dependencies: [DesignSystem, FeatureKit, SharedKernel, CoreSync, DomainPayment, DomainAccount, DomainMoney, DomainRewards, DesignTokens]
    tests: Tests/FeatureRewardsTests
    test_dependencies: [TestKit, BankTestKit]

  # What features and the shell share
  FeatureKit:
    kind: plugin
    path: Modules/Plugin/FeatureKit
    owner: "@bank/platform"
    dependencies: [DesignSystem, SharedKernel, CoreSync, DomainPayment, DomainAccount, DomainMoney, DesignTokens]
    tests: Tests/FeatureKitTests
    test_dependencies: [TestKit]
  DesignSystem:
    kind: design
    path: Modules/Design/DesignSystem
    owner: "@bank/design"
    dependencies: [DesignTokens, SharedKernel]
    tests: Tests/DesignSystemTests
  DesignTokens:
    kind: design
    path: Modules/Design/DesignTokens
    owner: "@bank/design"
    tests: Tests/DesignTokensTests
    test_dependencies: [TestSupport]
  SharedKernel:
    kind: kernel
    path: Modules/SharedKernel
    owner: "@bank/platform"
    tests: Tests/SharedKernelTests

  # Domains: the words and rules that features share
  DomainMoney:
    kind: domain
    path: Modules/Domains/DomainMoney
    owner: "@bank/platform"
    dependencies: [SharedKernel]
    tests: Tests/DomainMoneyTests
    test_dependencies: [BankTestKit, TestSupport]
  DomainAccount:
    kind: domain
    path: Modules/Domains/DomainAccount
    owner: "@bank/platform"
    dependencies: [DomainMoney, SharedKernel]
  DomainPayment:
    kind: domain
    path: Modules/Domains/DomainPayment
    owner: "@bank/platform"
    dependencies: [DomainAccount, DomainMoney, SharedKernel]
    tests: Tests/DomainPaymentTests
    test_dependencies: [TestSupport]
  DomainSession:
    kind: domain
    path: Modules/Domains/DomainSession
    owner: "@bank/platform"
    dependencies: [SharedKernel]
  DomainCard:
    kind: domain
    path: Modules/Domains/DomainCard
    owner: "@bank/platform"
    dependencies: [DomainMoney, SharedKernel]
  DomainInvestment:
    kind: domain
    path: Modules/Domains/DomainInvestment
    owner: "@bank/platform"
    dependencies: [DomainMoney, SharedKernel]
  DomainLoan:
    kind: domain
    path: Modules/Domains/DomainLoan
    owner: "@bank/platform"
    dependencies: [DomainMoney]
    tests: Tests/DomainLoanTests
    test_dependencies: [SharedKernel, TestSupport]
  DomainRewards:
    kind: domain
    path: Modules/Domains/DomainRewards
    owner: "@bank/platform"
    dependencies: [DomainMoney]

  # Core: services that know nothing of banking
  CoreHTTP:
    kind: core
    path: Modules/Core/CoreHTTP
    owner: "@bank/platform"
    dependencies: [SharedKernel]
  CoreHTTPServer:
    kind: core
    path: Modules/Core/CoreHTTPServer
    owner: "@bank/platform"
    dependencies: [CMicroHTTPD, CoreHTTP, SharedKernel]
  CoreSecurity:
    kind: core
    path: Modules/Core/CoreSecurity
    owner: "@bank/platform"
    dependencies: [SharedKernel, COpenSSL]
    tests: Tests/CoreSecurityTests
    test_dependencies: [TestSupport]
  CorePersistence:
    kind: core
    path: Modules/Core/CorePersistence
    owner: "@bank/platform"
    dependencies: [CoreSecurity, SharedKernel, CSQLite]
  CoreLogging:
    kind: core
    path: Modules/Core/CoreLogging
    owner: "@bank/platform"
    dependencies: [SharedKernel]
  CoreNetworking:
    kind: core
    path: Modules/Core/CoreNetworking
    owner: "@bank/platform"
    dependencies: [CoreHTTP, CoreLogging, SharedKernel, CCurl]
  CoreSession:
    kind: core
    path: Modules/Core/CoreSession
    owner: "@bank/platform"
    dependencies: [CoreHTTP, CoreNetworking, CoreSecurity, SharedKernel, CoreHTTPServer]
  CoreSync:
    kind: core
    path: Modules/Core/CoreSync
    owner: "@bank/platform"
    dependencies: [CoreNetworking, SharedKernel, CorePersistence, CoreSecurity, CoreHTTP]
  CoreFeatureFlags:
    kind: core
    path: Modules/Core/CoreFeatureFlags
    owner: "@bank/platform"
    dependencies: [CoreNetworking, CorePersistence, SharedKernel, CoreSecurity]
  CorePush:
    kind: core
    path: Modules/Core/CorePush
    owner: "@bank/platform"
    dependencies: [CoreNetworking, SharedKernel]
  CoreAnalytics:
    kind: core
    path: Modules/Core/CoreAnalytics
    owner: "@bank/platform"
    dependencies: [CoreLogging, CorePersistence, CoreNetworking, SharedKernel, CBacktrace]
  CoreDI:
    kind: core
    path: Modules/Core/CoreDI
    owner: "@bank/platform"
    visible_to: [app, testing, integration]
    dependencies: [CoreHTTP, CoreNetworking, CorePersistence, CoreSecurity, SharedKernel, CoreSession, CoreSync, CoreAnalytics, CoreLogging, CoreFeatureFlags, CorePush]
  CoreCommandLine:
    kind: core
    path: Modules/Core/CoreCommandLine
    owner: "@bank/platform"
    dependencies: [SharedKernel]

  # C libraries
  CYAML:
    kind: system
    type: system
    path: Modules/System/CYAML
    owner: "@bank/tooling"
    package: {pkg_config: yaml-0.1, apt: [libyaml-dev], brew: [libyaml]}
  CSQLite:
    kind: system
    path: Modules/System/CSQLite
    owner: "@bank/platform"
    type: system
    package: {pkg_config: sqlite3, apt: [libsqlite3-dev], brew: [sqlite]}
  CCurl:
    kind: system
    path: Modules/System/CCurl
    owner: "@bank/platform"
    type: system
    package: {pkg_config: libcurl, apt: [libcurl4-openssl-dev], brew: [curl]}
  COpenSSL:
    kind: system
    path: Modules/System/COpenSSL
    owner: "@bank/platform"
    type: system
    package: {pkg_config: libcrypto, apt: [libssl-dev], brew: [openssl]}
  CMicroHTTPD:
    kind: system
    path: Modules/System/CMicroHTTPD
    owner: "@bank/platform"
    type: system
    package: {pkg_config: libmicrohttpd, apt: [libmicrohttpd-dev], brew: [libmicrohttpd]}
  CNCurses:
    kind: system
    path: Modules/System/CNCurses
    owner: "@bank/platform"
    type: system
    package: {apt: [libncurses-dev], brew: [ncurses]}
  CBacktrace:
    kind: system
    path: Modules/System/CBacktrace
    owner: "@bank/platform"
    type: system

  # The sandbox bank
  bank-sandbox:
    kind: sandbox
    path: Tooling/Sandbox/bank-sandbox
    owner: "@bank/platform"
    type: executable
    package: {product: true}
    dependencies: [CoreCommandLine, CorePersistence, SandboxBank, SharedKernel]
  SandboxBank:
    kind: sandbox
    path: Tooling/Sandbox/SandboxBank
    owner: "@bank/platform"
    dependencies: [CoreHTTP, SharedKernel, CoreSecurity, CorePersistence, DomainSession, DomainMoney, DomainCard, DomainInvestment, DomainLoan, DomainPayment, DomainRewards, CoreHTTPServer]

  # lintel, from the command line down: manifest → files → tokens → facts → findings → report
  lintel:
    kind: tooling
    type: executable
    path: Tooling/Lintel/lintel
    owner: "@bank/tooling"
    package: {product: true}
    dependencies: [LintelCommands, LintelSupport]
  LintelPlugin:
    kind: tooling
    type: plugin
    path: Tooling/Lintel/LintelPlugin
    owner: "@bank/tooling"
    package: {product: true, verb: lintel, summary: Check the architecture.}
    dependencies: [lintel]
  LintelCommands:
    kind: tooling
    path: Tooling/Lintel/LintelCommands
    owner: "@bank/tooling"
    dependencies: [LintelEditing, LintelGeneration, LintelGraph, LintelManifest, LintelPackages, LintelReports,
                   LintelRules, LintelSources, LintelSupport, LintelSyntax, LintelGates]
    tests: Tests/LintelCommandsTests
    test_dependencies: [LintelTestKit, TestSupport]
  LintelReports:
    kind: tooling
    path: Tooling/Lintel/LintelReports
    owner: "@bank/tooling"
    dependencies: [LintelGraph, LintelManifest, LintelRules, LintelSources, LintelSupport]
  LintelEditing:
    kind: tooling
    path: Tooling/Lintel/LintelEditing
    owner: "@bank/tooling"
    dependencies: [LintelGeneration, LintelGraph, LintelManifest, LintelRules, LintelSources, LintelSupport, LintelSyntax]
  LintelRules:
    kind: tooling
    path: Tooling/Lintel/LintelRules
    owner: "@bank/tooling"
    dependencies: [LintelGeneration, LintelGraph, LintelManifest, LintelPackages, LintelSources, LintelSupport, LintelSyntax]
    tests: Tests/LintelRulesTests
    test_dependencies: [LintelTestKit, TestSupport]
  LintelPackages:
    kind: tooling
    path: Tooling/Lintel/LintelPackages
    owner: "@bank/tooling"
    dependencies: [LintelManifest, LintelSources, LintelSupport]
  LintelGeneration:
    kind: tooling
    path: Tooling/Lintel/LintelGeneration
    owner: "@bank/tooling"
    dependencies: [LintelManifest, LintelSupport]
  LintelGraph:
    kind: tooling
    path: Tooling/Lintel/LintelGraph
    owner: "@bank/tooling"
    dependencies: [LintelManifest, LintelSources, LintelSupport]
  LintelSources:
    kind: tooling
    path: Tooling/Lintel/LintelSources
    owner: "@bank/tooling"
    dependencies: [LintelManifest, LintelSupport, LintelSyntax]
  LintelSyntax:
    kind: tooling
    path: Tooling/Lintel/LintelSyntax
    owner: "@bank/tooling"
    dependencies: [LintelSupport]
    tests: Tests/LintelSyntaxTests
    test_dependencies: [TestSupport, SharedKernel]
  LintelManifest:
    kind: tooling
    path: Tooling/Lintel/LintelManifest
    owner: "@bank/tooling"
    dependencies: [CYAML, LintelSupport]
    tests: Tests/LintelManifestTests
  LintelSupport:
    kind: tooling
    path: Tooling/Lintel/LintelSupport
    owner: "@bank/tooling"
    tests: Tests/LintelSupportTests
    test_dependencies: [TestSupport]
  LintelGates:
    kind: tooling
    path: Tooling/Lintel/LintelGates
    owner: "@bank/tooling"
    dependencies: [LintelGraph, LintelManifest, LintelSources, LintelSupport]

  # Benchmarks
  lintel-bench:
    kind: tooling
    type: executable
    path: Tooling/Benchmarks/lintel-bench
    owner: "@bank/tooling"
    dependencies: [LintelRules, LintelSupport, BenchKit]
  BenchKit:
    kind: tooling
    path: Tooling/Benchmarks/BenchKit
    owner: "@bank/platform"
    dependencies: [LintelSupport]
  bank-bench:
    kind: integration
    path: Tooling/Benchmarks/bank-bench
    owner: "@bank/platform"
    type: executable
    dependencies: [BenchKit, TestKit, TestSupport, BankTestKit, CoreDI, CoreHTTP, CoreNetworking, CorePersistence, DomainAccount, SandboxBank, SharedKernel, CoreSession, CoreSync]
  empty-program:
    kind: integration
    path: Tooling/Benchmarks/empty-program
    owner: "@bank/platform"
    type: executable
    dependencies: [CCurl, CMicroHTTPD, CNCurses, COpenSSL, CSQLite]

  # Test support
  TestKit:
    kind: testing
    path: Tests/TestKit
    owner: "@bank/platform"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
  LintelTestKit:
    kind: testing
    path: Tests/LintelTestKit
    owner: "@bank/tooling"
    dependencies: [LintelCommands, LintelSupport, TestSupport]
  TestSupport:
    kind: testing
    path: Tests/TestSupport
    owner: "@bank/platform"
  BankTestKit:
    kind: testing
    path: Tests/BankTestKit
    owner: "@bank/platform"
    dependencies: [SharedKernel, CoreSync, DomainAccount, DomainMoney, DomainPayment, CoreDI, CorePersistence, CoreSecurity, CoreSession, FeatureKit, SandboxBank, TestKit, TestSupport, CoreHTTP, CoreNetworking, DesignSystem, DomainSession, CoreFeatureFlags]

  # The built programs, from outside
  Journeys:
    kind: integration
    type: test
    path: Tests/Journeys
    owner: "@bank/platform"
    dependencies: [bankapp, bank-sandbox, bank-simulation, lintel, TestSupport, SharedKernel, TestKit, CoreSecurity]
  ClientTests:
    kind: integration
    path: Tests/ClientTests
    owner: "@bank/platform"
    type: test
    dependencies: [AppShell, BankTestKit, ScriptUI, TestKit, bankapp, CoreHTTP, CoreSecurity, SharedKernel, CoreFeatureFlags, CorePersistence, CoreHTTPServer, CoreNetworking, CoreDI, SandboxBank, CoreSync, DesignSystem, DomainMoney, DomainAccount, CoreSession, CoreAnalytics, TestSupport, FeatureKit, DomainPayment]
  bank-simulation:
    kind: integration
    path: Tests/Simulation
    owner: "@bank/platform"
    type: executable
    dependencies: [BankTestKit, CorePersistence, CoreSecurity, SharedKernel, CoreDI, CoreSession, SandboxBank, CoreSync, BenchKit, CoreHTTP, DomainMoney, DomainPayment, TestKit, CoreCommandLine, DomainAccount]
  RendererTests:
    kind: integration
    path: Tests/RendererTests
    owner: "@bank/platform"
    type: test
    dependencies: [DesignSystem, DesignTokens, TestKit, TestSupport, TerminalUI, WebUI, CoreHTTP, SharedKernel]
  FuzzTests:
    kind: integration
    path: Tests/FuzzTests
    owner: "@bank/platform"
    type: test
    dependencies: [AppShell, DomainMoney, DomainPayment, LintelTestKit, SharedKernel, TestKit, TestSupport]
