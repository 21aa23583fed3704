import TestKit
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Loans")

extension FeatureJourneys {
  @Test func loans() async throws {
    try await world.run(
      "open loans; press loan-1; press schedule; press reveal",
      expecting: strings["split", anyText, "$0.00"])
    try await world.run("back; press repay; fill amount 400")
    try await world.run("press review", expecting: strings["interestSaved"])
    try await world.run("press confirm; press done")
    try await world.run("press reveal", expecting: "$7,100.00")
    try await world.run("open loans; press apply")
    try await world.run("fill amount 2,500; fill months 12; fill income 5000")
    try await world.run("press review", expecting: "$217.75", "$112.97")
    try await world.run("press confirm", expecting: strings["agreement"])
    try await world.run("press accept")
    try await world.stepUp(expecting: strings["outcomeExplanation.approved"])
    let loan = try accountsStrings["category.loan"]
    try await world.run(
      history,
      expecting: "Personal loan | \(loan) | +$2,500.00",
      "Car loan | \(loan) | -$400.00")
    try await world.finish()
  }
}
