enum TransferProblem: Error {
  case sameAccount
  case exchangeIsImmediate
}
