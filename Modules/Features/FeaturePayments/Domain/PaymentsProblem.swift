enum PaymentsProblem: Error, Equatable {
  case knownIBAN(name: String)
  case abroadIsImmediate
  case billIsPaid
}
