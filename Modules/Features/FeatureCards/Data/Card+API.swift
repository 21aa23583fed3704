import BankKernel
import DomainCard

extension Card {
  init(_ wire: API.Card) {
    self.init(
      id: wire.id,
      name: wire.name,
      lastDigits: wire.lastDigits,
      expires: wire.expires,
      status: Status(rawValue: wire.status.rawValue) ?? .unknown,
      limits: CardLimits(perPayment: wire.limits.perPayment, perDay: wire.limits.perDay),
      limitsVersion: EntityTag(wire.limitsEtag))
  }
}
