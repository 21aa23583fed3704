/// The outbox stores these ids, so one that has shipped never changes.
enum CardOperation: String {
  case order = "cards.order"
  case activation = "cards.activation"
  case activationCode = "cards.activation-code"
  case freeze = "cards.freeze"
  case limits = "cards.limits"
  case pin = "cards.pin"
  case loss = "cards.loss"
}
