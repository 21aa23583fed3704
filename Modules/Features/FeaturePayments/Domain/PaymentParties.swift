import DomainAccount

/// The accounts to pay from, and the payees to pay.
struct PaymentParties {
  let accounts: [Account]
  let payees: [Payee]
}
