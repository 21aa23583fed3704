import Foundation
import LinuxCrypto
import Primitives

/// A message that a real bank would send. The sandbox only keeps it.
public struct Mail: Document {
  static let collection: DocumentCollection<Self> = .hidden("mail", isShared: true)

  let id: String
  public let to: String
  public let subject: String
  public let code: String
  public let at: Date
}

struct MailedCode: Codable {
  fileprivate let code: String
  fileprivate let expiresAt: Date

  func accepts(_ guess: String, at now: Date) -> Bool {
    now < expiresAt && Digest.areEqual(code.data, guess.data)
  }
}

extension CustomerStore {
  /// Mails a new code of six digits.
  func mailCode(_ subject: String, to address: String, lifetime: TimeInterval) throws -> MailedCode {
    let code = newDigits(6)
    let mail = Mail(id: newID("mail"), to: address, subject: subject, code: code, at: now)
    try put(mail, in: Mail.collection)
    return MailedCode(code: code, expiresAt: now + lifetime)
  }
}
