/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryInvestmentsRepository: InvestmentsRepository {
  var stored: [InvestmentsItem] = []

  func items() -> [InvestmentsItem] { stored }
}
