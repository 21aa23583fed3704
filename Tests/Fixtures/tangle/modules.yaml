version: 1

generate:
  package: {name: Tangle, warnings_as_errors: true}

kinds:
  app: {may_depend_on: [feature, domain, core], rules: [unused-import]}
  feature: {may_depend_on: [domain, core], rules: [unused-import]}
  domain: {may_depend_on: [domain], rules: [unused-import]}
  core: {may_depend_on: [core], rules: [unused-import]}

modules:
  App:
    kind: app
    type: executable
    path: App
    dependencies: [CoreNetworking, FeatureAccounts, FeatureCards, FeaturePayments, FeatureSupport]
  FeatureAccounts:
    kind: feature
    path: Features/FeatureAccounts
    dependencies: [CoreNetworking, DomainAccount, DomainCard, DomainMoney, DomainPayment]
  FeatureCards:
    kind: feature
    path: Features/FeatureCards
    dependencies: [CoreHTTP, CoreNetworking, DomainAccount, DomainCard, DomainMoney, DomainPayment]
  FeaturePayments:
    kind: feature
    path: Features/FeaturePayments
    dependencies: [DomainAccount, DomainCard, DomainMoney, DomainPayment]
    tests: Tests/FeaturePaymentsTests
  FeatureSupport:
    kind: feature
    path: Features/FeatureSupport
    dependencies: [DomainAccount, DomainCard, DomainMoney, DomainPayment]
  DomainAccount:
    kind: domain
    path: Domains/DomainAccount
    dependencies: [DomainMoney]
  DomainCard:
    kind: domain
    path: Domains/DomainCard
    dependencies: [DomainMoney]
  DomainPayment:
    kind: domain
    path: Domains/DomainPayment
    dependencies: [DomainAccount, DomainMoney]
  DomainMoney:
    kind: domain
    path: Domains/DomainMoney
  CoreNetworking:
    kind: core
    path: Core/CoreNetworking
    dependencies: [CoreHTTP]
  CoreHTTP:
    kind: core
    path: Core/CoreHTTP
