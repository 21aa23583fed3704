// swift-tools-version: 6.2
// Written by `lintel sync` from modules.yaml. Change that file, not this one.
// If it is stale or has a merge conflict, settle modules.yaml and run `lintel sync` again.

import Foundation
import PackageDescription

var targets: [Target] = []
var products: [Product] = []

targets.append(
  .executableTarget(
    name: "bankapp",
    dependencies: [
      "AppShell",
      "ScriptUI",
      "FeatureKit",
      "SharedKernel",
      "FeatureAuthentication",
      "FeatureAccounts",
      "FeatureTransfers",
      "FeaturePayments",
      "FeatureCards",
      "FeatureInvestments",
      "FeatureLoans",
      "FeatureNotifications",
      "FeatureOnboarding",
      "FeatureSettings",
      "FeatureSupport",
      "FeatureRewards",
    ],
    path: "App/bankapp"))
products.append(.executable(name: "bankapp", targets: ["bankapp"]))

targets.append(
  .target(
    name: "AppShell",
    dependencies: ["DesignSystem", "DesignTokens", "FeatureKit", "SharedKernel"],
    path: "App/AppShell"))
targets.append(
  .testTarget(
    name: "AppShellTests",
    dependencies: ["AppShell", "DesignSystem", "DesignTokens", "FeatureKit", "SharedKernel"],
    path: "Tests/AppShellTests"))

targets.append(
  .target(
    name: "ScriptUI",
    dependencies: ["AppShell", "DesignSystem", "DesignTokens", "SharedKernel"],
    path: "App/ScriptUI"))
targets.append(
  .testTarget(
    name: "ScriptUITests",
    dependencies: ["ScriptUI", "AppShell", "DesignSystem", "DesignTokens", "SharedKernel", "FeatureKit"],
    path: "Tests/ScriptUITests"))

targets.append(
  .target(
    name: "FeatureAuthentication",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureAuthentication"))
targets.append(
  .testTarget(
    name: "FeatureAuthenticationTests",
    dependencies: ["FeatureAuthentication", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureAuthenticationTests"))

targets.append(
  .target(
    name: "FeatureAccounts",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureAccounts"))
targets.append(
  .testTarget(
    name: "FeatureAccountsTests",
    dependencies: ["FeatureAccounts", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureAccountsTests"))

targets.append(
  .target(
    name: "FeatureTransfers",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureTransfers"))
targets.append(
  .testTarget(
    name: "FeatureTransfersTests",
    dependencies: ["FeatureTransfers", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureTransfersTests"))

targets.append(
  .target(
    name: "FeaturePayments",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeaturePayments"))
targets.append(
  .testTarget(
    name: "FeaturePaymentsTests",
    dependencies: ["FeaturePayments", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeaturePaymentsTests"))

targets.append(
  .target(
    name: "FeatureCards",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureCards"))
targets.append(
  .testTarget(
    name: "FeatureCardsTests",
    dependencies: ["FeatureCards", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureCardsTests"))

targets.append(
  .target(
    name: "FeatureInvestments",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureInvestments"))
targets.append(
  .testTarget(
    name: "FeatureInvestmentsTests",
    dependencies: ["FeatureInvestments", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureInvestmentsTests"))

targets.append(
  .target(
    name: "FeatureLoans",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureLoans"))
targets.append(
  .testTarget(
    name: "FeatureLoansTests",
    dependencies: ["FeatureLoans", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureLoansTests"))

targets.append(
  .target(
    name: "FeatureNotifications",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureNotifications"))
targets.append(
  .testTarget(
    name: "FeatureNotificationsTests",
    dependencies: ["FeatureNotifications", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureNotificationsTests"))

targets.append(
  .target(
    name: "FeatureOnboarding",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureOnboarding"))
targets.append(
  .testTarget(
    name: "FeatureOnboardingTests",
    dependencies: ["FeatureOnboarding", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureOnboardingTests"))

targets.append(
  .target(
    name: "FeatureSettings",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureSettings"))
targets.append(
  .testTarget(
    name: "FeatureSettingsTests",
    dependencies: ["FeatureSettings", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureSettingsTests"))

targets.append(
  .target(
    name: "FeatureSupport",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureSupport"))
targets.append(
  .testTarget(
    name: "FeatureSupportTests",
    dependencies: ["FeatureSupport", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureSupportTests"))

targets.append(
  .target(
    name: "FeatureRewards",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Modules/Features/FeatureRewards"))
targets.append(
  .testTarget(
    name: "FeatureRewardsTests",
    dependencies: ["FeatureRewards", "DesignSystem", "FeatureKit", "SharedKernel", "TestKit"],
    path: "Tests/FeatureRewardsTests"))

targets.append(
  .target(
    name: "FeatureKit",
    dependencies: ["DesignSystem", "DesignTokens", "SharedKernel"],
    path: "Modules/Plugin/FeatureKit"))
targets.append(
  .testTarget(
    name: "FeatureKitTests",
    dependencies: ["FeatureKit", "DesignSystem", "DesignTokens", "SharedKernel", "TestKit"],
    path: "Tests/FeatureKitTests"))

targets.append(
  .target(
    name: "DesignSystem",
    dependencies: ["DesignTokens"],
    path: "Modules/Design/DesignSystem"))
targets.append(
  .testTarget(
    name: "DesignSystemTests",
    dependencies: ["DesignSystem", "DesignTokens"],
    path: "Tests/DesignSystemTests"))

targets.append(
  .target(
    name: "DesignTokens",
    path: "Modules/Design/DesignTokens"))
targets.append(
  .testTarget(
    name: "DesignTokensTests",
    dependencies: ["DesignTokens", "TestSupport"],
    path: "Tests/DesignTokensTests"))

targets.append(
  .target(
    name: "SharedKernel",
    path: "Modules/SharedKernel"))
targets.append(
  .testTarget(
    name: "SharedKernelTests",
    dependencies: ["SharedKernel"],
    path: "Tests/SharedKernelTests"))

targets.append(
  .systemLibrary(
    name: "CYAML",
    path: "Modules/System/CYAML",
    pkgConfig: "yaml-0.1",
    providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]))

targets.append(
  .executableTarget(
    name: "lintel",
    dependencies: ["LintelCommands", "LintelSupport"],
    path: "Tooling/Lintel/lintel"))
products.append(.executable(name: "lintel", targets: ["lintel"]))

targets.append(
  .plugin(
    name: "LintelPlugin",
    capability: .command(intent: .custom(verb: "lintel", description: "Check the architecture.")),
    dependencies: ["lintel"],
    path: "Tooling/Lintel/LintelPlugin"))
products.append(.plugin(name: "LintelPlugin", targets: ["LintelPlugin"]))

targets.append(
  .target(
    name: "LintelCommands",
    dependencies: [
      "LintelEditing",
      "LintelGeneration",
      "LintelGraph",
      "LintelManifest",
      "LintelPackages",
      "LintelReports",
      "LintelRules",
      "LintelSources",
      "LintelSupport",
      "LintelSyntax",
    ],
    path: "Tooling/Lintel/LintelCommands"))
targets.append(
  .testTarget(
    name: "LintelCommandsTests",
    dependencies: [
      "LintelCommands",
      "LintelEditing",
      "LintelGeneration",
      "LintelGraph",
      "LintelManifest",
      "LintelPackages",
      "LintelReports",
      "LintelRules",
      "LintelSources",
      "LintelSupport",
      "LintelSyntax",
      "LintelTestKit",
      "TestSupport",
    ],
    path: "Tests/LintelCommandsTests"))

targets.append(
  .target(
    name: "LintelReports",
    dependencies: ["LintelGraph", "LintelManifest", "LintelRules", "LintelSources", "LintelSupport"],
    path: "Tooling/Lintel/LintelReports"))

targets.append(
  .target(
    name: "LintelEditing",
    dependencies: [
      "LintelGeneration",
      "LintelGraph",
      "LintelManifest",
      "LintelRules",
      "LintelSources",
      "LintelSupport",
      "LintelSyntax",
    ],
    path: "Tooling/Lintel/LintelEditing"))

targets.append(
  .target(
    name: "LintelRules",
    dependencies: [
      "LintelGeneration",
      "LintelGraph",
      "LintelManifest",
      "LintelPackages",
      "LintelSources",
      "LintelSupport",
      "LintelSyntax",
    ],
    path: "Tooling/Lintel/LintelRules"))
targets.append(
  .testTarget(
    name: "LintelRulesTests",
    dependencies: [
      "LintelRules",
      "LintelGeneration",
      "LintelGraph",
      "LintelManifest",
      "LintelPackages",
      "LintelSources",
      "LintelSupport",
      "LintelSyntax",
      "LintelTestKit",
      "TestSupport",
    ],
    path: "Tests/LintelRulesTests"))

targets.append(
  .target(
    name: "LintelPackages",
    dependencies: ["LintelManifest", "LintelSources", "LintelSupport"],
    path: "Tooling/Lintel/LintelPackages"))

targets.append(
  .target(
    name: "LintelGeneration",
    dependencies: ["LintelManifest", "LintelSupport"],
    path: "Tooling/Lintel/LintelGeneration"))

targets.append(
  .target(
    name: "LintelGraph",
    dependencies: ["LintelManifest", "LintelSources", "LintelSupport"],
    path: "Tooling/Lintel/LintelGraph"))

targets.append(
  .target(
    name: "LintelSources",
    dependencies: ["LintelManifest", "LintelSupport", "LintelSyntax"],
    path: "Tooling/Lintel/LintelSources"))

targets.append(
  .target(
    name: "LintelSyntax",
    dependencies: ["LintelSupport"],
    path: "Tooling/Lintel/LintelSyntax"))
targets.append(
  .testTarget(
    name: "LintelSyntaxTests",
    dependencies: ["LintelSyntax", "LintelSupport", "TestSupport"],
    path: "Tests/LintelSyntaxTests"))

targets.append(
  .target(
    name: "LintelManifest",
    dependencies: ["CYAML", "LintelSupport"],
    path: "Tooling/Lintel/LintelManifest"))
targets.append(
  .testTarget(
    name: "LintelManifestTests",
    dependencies: ["LintelManifest", "CYAML", "LintelSupport"],
    path: "Tests/LintelManifestTests"))

targets.append(
  .target(
    name: "LintelSupport",
    path: "Tooling/Lintel/LintelSupport"))
targets.append(
  .testTarget(
    name: "LintelSupportTests",
    dependencies: ["LintelSupport", "TestSupport"],
    path: "Tests/LintelSupportTests"))

targets.append(
  .executableTarget(
    name: "lintel-bench",
    dependencies: ["LintelRules", "LintelSupport"],
    path: "Tooling/Benchmarks/lintel-bench"))

targets.append(
  .target(
    name: "TestKit",
    dependencies: ["DesignSystem", "FeatureKit", "SharedKernel"],
    path: "Tests/TestKit"))

targets.append(
  .target(
    name: "LintelTestKit",
    dependencies: ["LintelCommands", "LintelSupport", "TestSupport"],
    path: "Tests/LintelTestKit"))

targets.append(
  .target(
    name: "TestSupport",
    path: "Tests/TestSupport"))

targets.append(
  .testTarget(
    name: "Journeys",
    dependencies: ["bankapp", "lintel", "TestSupport"],
    path: "Tests/Journeys"))

for target in targets where [.regular, .executable, .test, .macro].contains(target.type) {
  target.swiftSettings = [
    .enableUpcomingFeature("ExistentialAny"),
    .enableUpcomingFeature("MemberImportVisibility"),
    .treatAllWarnings(as: .error),
  ]
}

// LINTEL_ONLY=A,B declares only those modules, their tests, and what they need.
if let only = Context.environment["LINTEL_ONLY"], !only.isEmpty {
  let names = only.split { $0 == "," || $0 == " " }.map(String.init)
  for name in names where !targets.contains(where: { $0.name == name }) {
    FileHandle.standardError.write(Data("LINTEL_ONLY: no module is called '\(name)'. See modules.yaml.\n".utf8))
    exit(1)
  }
  var kept: Set<String> = []
  var pending = names + names.map { $0 + "Tests" }
  while let name = pending.popLast() {
    guard let target = targets.first(where: { $0.name == name }), kept.insert(name).inserted else { continue }
    for case .byNameItem(let dependency, _) in target.dependencies { pending.append(dependency) }
  }
  targets.removeAll { !kept.contains($0.name) }
  products.removeAll { !kept.contains($0.name) }
}

let package: Package = Package(
  name: "Lintel",
  platforms: [.macOS("15.0"), .iOS("18.0")],
  products: products,
  targets: targets,
  swiftLanguageModes: [.v6]
)
