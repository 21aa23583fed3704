/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryCardsRepository: CardsRepository {
  var stored: [CardsItem] = []

  func items() -> [CardsItem] { stored }
}
