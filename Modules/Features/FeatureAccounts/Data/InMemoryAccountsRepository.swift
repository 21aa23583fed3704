/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryAccountsRepository: AccountsRepository {
  var stored: [AccountsItem] = []

  func items() -> [AccountsItem] { stored }
}
