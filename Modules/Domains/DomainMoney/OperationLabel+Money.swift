import Operations

extension OperationLabel {
  public init(_ subject: String?, amount: Money) {
    self.init(subject)
    figure = amount.decimalString
    unit = amount.currency.code
  }

  public var amount: Money? {
    guard let figure, let currency = unit.flatMap(Currency.init) else { return nil }
    return Money(decimalString: figure, currency)
  }
}
