/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryLoansRepository: LoansRepository {
  var stored: [LoansItem] = []

  func items() -> [LoansItem] { stored }
}
