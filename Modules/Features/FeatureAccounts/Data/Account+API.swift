import DomainAccount

extension Account {
  init(_ wire: API.Account) {
    self.init(
      id: wire.id,
      kind: Kind(rawValue: wire.kind) ?? .unknown,
      product: wire.product,
      nickname: wire.nickname,
      lastDigits: wire.lastDigits,
      balance: wire.balance,
      available: wire.available)
  }
}

extension Transaction {
  init(_ wire: API.Transaction) {
    self.init(
      id: wire.id,
      day: wire.day,
      counterparty: wire.counterparty,
      note: wire.note,
      amount: wire.amount,
      status: Status(rawValue: wire.status.rawValue) ?? .unknown,
      category: Category(rawValue: wire.category) ?? .unknown,
      reference: wire.reference)
    exchange = wire.exchange
    dispute = wire.dispute.map { mark in
      Dispute(caseID: mark.caseID, status: Dispute.Status(rawValue: mark.status.rawValue) ?? .unknown)
    }
    refundOf = wire.refundOf
  }
}
