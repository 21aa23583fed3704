import BankKernel

extension FormInput {
  /// The username of a customer that exists already, so only the bank can say whether it is right.
  func username(_ field: Field) throws(InputError) -> String {
    try text(field, limit: 64) { $0.normalizedForInput }
  }
}
