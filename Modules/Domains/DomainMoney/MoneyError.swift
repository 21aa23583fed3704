public enum MoneyError: Error, Equatable {
  case mixedCurrencies
  case overflow
}
