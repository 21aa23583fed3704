extension SupportCase {
  init(_ wire: API.Case) {
    self.init(
      id: wire.id,
      transaction: wire.transaction,
      counterparty: wire.counterparty,
      amount: wire.amount,
      details: wire.details,
      events: wire.events.map(Event.init))
  }
}

extension SupportCase.Event {
  fileprivate init(_ wire: API.CaseEvent) {
    self.init(day: wire.day, status: SupportCase.Status(rawValue: wire.status.rawValue) ?? .unknown)
  }
}
