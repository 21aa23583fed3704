/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryTransfersRepository: TransfersRepository {
  var stored: [TransfersItem] = []

  func items() -> [TransfersItem] { stored }
}
