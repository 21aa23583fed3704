import TestKit
import Testing

extension FeatureJourneys {
  @Test func loans() async throws {
    try await world.run("open loans; press loan-1; press schedule; press reveal", expecting: "left $0.00")
    try await world.run("back; press repay; fill amount 400; press review", expecting: "Interest saved")
    try await world.run("press confirm; press done; press reveal", expecting: "$7,100.00")
    try await world.run(
      "open loans; press apply; fill amount 2,500; fill months 12; fill income 5000; press review",
      expecting: "$217.75", "$112.97")
    try await world.run("press confirm", expecting: "Loan agreement")
    try await world.run("press accept")
    try await world.stepUp(expecting: "Approved.")
    try await world.run(history, expecting: "Personal loan | Loan | +$2,500.00", "Car loan | Loan | -$400.00")
    try await world.finish()
  }
}
