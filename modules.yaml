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
  display_types: [Screen, Section, Text, Notice, Row, Field, Button]

custom_rules:
  no-trap:
    banned: [fatalError, preconditionFailure, precondition]
    message: a customer must get an error, never a crash
    fix: Throw a typed error that names the cause.

kinds:
  kernel:
    may_import: [Foundation]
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
      dependencies: [DesignSystem, FeatureKit, SharedKernel]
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
    tests_may_depend_on: [testing]
    rules: [missing-owner, global-mutable-state, print-call, swallowed-error]
  testing:  # only tests depend on it
    may_depend_on: [kernel, plugin, domain, core, design, system, tooling, testing]
  integration:
    may_depend_on: [kernel, app, feature, plugin, domain, core, design, system, tooling, testing]

modules:
  # The app
  bankapp:
    kind: app
    type: executable
    path: App/bankapp
    owner: "@bank/platform"
    package: {product: true}
    dependencies:
      - AppShell
      - ScriptUI
      - FeatureKit
      - SharedKernel
      - FeatureAuthentication
      - FeatureAccounts
      - FeatureTransfers
      - FeaturePayments
      - FeatureCards
      - FeatureInvestments
      - FeatureLoans
      - FeatureNotifications
      - FeatureOnboarding
      - FeatureSettings
      - FeatureSupport
      - FeatureRewards
  AppShell:
    kind: app
    path: App/AppShell
    owner: "@bank/platform"
    dependencies: [DesignSystem, DesignTokens, FeatureKit, SharedKernel]
    tests: Tests/AppShellTests
  ScriptUI:
    kind: app
    path: App/ScriptUI
    owner: "@bank/platform"
    dependencies: [AppShell, DesignSystem, DesignTokens, SharedKernel]
    tests: Tests/ScriptUITests
    test_dependencies: [FeatureKit]

  # Features
  FeatureAuthentication:
    kind: feature
    path: Modules/Features/FeatureAuthentication
    owner: "@bank/identity"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureAuthenticationTests
    test_dependencies: [TestKit]
  FeatureAccounts:
    kind: feature
    path: Modules/Features/FeatureAccounts
    owner: "@bank/accounts"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureAccountsTests
    test_dependencies: [TestKit]
  FeatureTransfers:
    kind: feature
    path: Modules/Features/FeatureTransfers
    owner: "@bank/payments"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureTransfersTests
    test_dependencies: [TestKit]
  FeaturePayments:
    kind: feature
    path: Modules/Features/FeaturePayments
    owner: "@bank/payments"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeaturePaymentsTests
    test_dependencies: [TestKit]
  FeatureCards:
    kind: feature
    path: Modules/Features/FeatureCards
    owner: "@bank/cards"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureCardsTests
    test_dependencies: [TestKit]
  FeatureInvestments:
    kind: feature
    path: Modules/Features/FeatureInvestments
    owner: "@bank/wealth"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureInvestmentsTests
    test_dependencies: [TestKit]
  FeatureLoans:
    kind: feature
    path: Modules/Features/FeatureLoans
    owner: "@bank/lending"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureLoansTests
    test_dependencies: [TestKit]
  FeatureNotifications:
    kind: feature
    path: Modules/Features/FeatureNotifications
    owner: "@bank/engagement"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureNotificationsTests
    test_dependencies: [TestKit]
  FeatureOnboarding:
    kind: feature
    path: Modules/Features/FeatureOnboarding
    owner: "@bank/identity"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureOnboardingTests
    test_dependencies: [TestKit]
  FeatureSettings:
    kind: feature
    path: Modules/Features/FeatureSettings
    owner: "@bank/platform"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureSettingsTests
    test_dependencies: [TestKit]
  FeatureSupport:
    kind: feature
    path: Modules/Features/FeatureSupport
    owner: "@bank/support"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureSupportTests
    test_dependencies: [TestKit]
  FeatureRewards:
    kind: feature
    path: Modules/Features/FeatureRewards
    owner: "@bank/engagement"
    dependencies: [DesignSystem, FeatureKit, SharedKernel]
    tests: Tests/FeatureRewardsTests
    test_dependencies: [TestKit]

  # What features and the shell share
  FeatureKit:
    kind: plugin
    path: Modules/Plugin/FeatureKit
    owner: "@bank/platform"
    dependencies: [DesignSystem, DesignTokens, SharedKernel]
    tests: Tests/FeatureKitTests
    test_dependencies: [TestKit]
  DesignSystem:
    kind: design
    path: Modules/Design/DesignSystem
    owner: "@bank/design"
    dependencies: [DesignTokens]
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

  # C libraries
  CYAML:
    kind: system
    type: system
    path: Modules/System/CYAML
    owner: "@bank/tooling"
    package: {pkg_config: yaml-0.1, apt: [libyaml-dev], brew: [libyaml]}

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
                   LintelRules, LintelSources, LintelSupport, LintelSyntax]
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
    test_dependencies: [TestSupport]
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

  # Benchmarks
  lintel-bench:
    kind: tooling
    type: executable
    path: Tooling/Benchmarks/lintel-bench
    owner: "@bank/tooling"
    dependencies: [LintelRules, LintelSupport]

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

  # The built programs, from outside
  Journeys:
    kind: integration
    type: test
    path: Tests/Journeys
    owner: "@bank/platform"
    dependencies: [bankapp, lintel, TestSupport]
