import Foundation

/// A message that a real bank would send. The sandbox only keeps it.
public struct Mail: Document {
  static let collection: DocumentCollection<Self> = .hidden("mail", isShared: true)

  let id: String
  public let to: String
  public let subject: String
  /// Empty in a mail that only tells of something.
  public let code: String
  public let at: Date
  /// The id of the customer, if one was signed in.
  let customer: String?
}

extension CustomerStore {
  func mail(_ subject: String, to address: String, code: String = "") throws {
    let customer = owner.isEmpty ? nil : owner
    let mail = Mail(id: newID("mail"), to: address, subject: subject, code: code, at: now, customer: customer)
    try put(mail, in: Mail.collection)
  }

  /// Mail that is known to be another customer's stays, since two may share an address.
  func removeMail(to addresses: Set<String>) throws {
    for mail in try all(Mail.collection) where addresses.contains(mail.to) {
      guard mail.customer == nil || mail.customer == owner else { continue }
      try remove(mail.id, from: Mail.collection)
    }
  }
}
