enum TransferProblem: Error {
  case sameAccount
  case differentCurrencies
}
