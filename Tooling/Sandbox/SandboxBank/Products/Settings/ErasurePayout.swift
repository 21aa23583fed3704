/// The account at another bank that gets a customer's money when they are erased.
struct ErasurePayout: Document {
  fileprivate static let collection: DocumentCollection<Self> = .hidden("erasure-payouts")
  /// What a mail says to a customer who has named none.
  static let request: String = "Name an account for your money in Settings. Your money stays here until you do."

  /// The customer's id.
  let id: String
  let name: String
  let iban: String

  var ending: String { String(iban.suffix(4)) }

  /// It has an account of its own in the ledger, so that the posting shows where the money went.
  var party: Party { .bank("payout:" + iban, name: name) }
}

extension CustomerStore {
  var erasurePayout: ErasurePayout? {
    get throws { try find(owner, in: ErasurePayout.collection) }
  }

  func setErasurePayout(_ payout: ErasurePayout?) throws {
    if let payout {
      try put(payout, in: ErasurePayout.collection)
    } else {
      try remove(owner, from: ErasurePayout.collection)
    }
    try update(API.Profile.onlyID, in: API.Profile.collection) { profile in
      profile.erasurePayoutEnding = payout?.ending
    }
  }
}
