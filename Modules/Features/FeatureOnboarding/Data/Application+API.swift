extension Application {
  init(_ wire: API.Application) {
    self.init(
      step: Step(rawValue: wire.step.rawValue) ?? .unknown,
      username: wire.username,
      termsVersion: wire.termsVersion,
      terms: wire.terms,
      totpSecret: wire.totpSecret
    )
  }
}

extension API.Identity {
  init(_ identity: Identity) {
    self.init(
      name: identity.name,
      birthDate: identity.birthDate,
      country: identity.country,
      documentNumber: identity.documentNumber
    )
  }
}
