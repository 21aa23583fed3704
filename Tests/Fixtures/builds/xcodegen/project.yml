name: Bank
include:
  - specs/templates.yml
  - {path: specs/app.yml, relativePaths: false}
  - {path: specs/absent.yml, enable: false}
projectReferences:
  Kits: {path: Kits/Kits.xcodeproj}
packages:
  Plots: {url: "https://example.invalid/a/plots.git", from: 1.0.0}
settings:
  base: {BRAND: Bank}
settingGroups:
  named: {PRODUCT_NAME: My$(BRAND)}
targets:
  App:
    settings: {groups: [named]}
    sources:REPLACE:
      - path: App
        excludes: ["**/*.{draft,old}.swift", Scripts]
      - {path: Shared, includes: ["Public*"]}
      - {path: Samples, type: folder}
      - {path: Generated, optional: true}
  Cards:
    templates: [Feature]
    templateAttributes: {team: Retail}
    dependencies:
      - target: Loans_iOS
  Loans:
    templates: [Feature]
    templateAttributes: {team: Lending}
    platform: [iOS, watchOS]
    sources: ["Lending/${platform}"]
