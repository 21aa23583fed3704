/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryPaymentsRepository: PaymentsRepository {
  var stored: [PaymentsItem] = []

  func items() -> [PaymentsItem] { stored }
}
