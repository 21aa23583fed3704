import Foundation
import LinuxCrypto
import SharedKernel

/// A message that a real bank would send. The sandbox keeps it.
public struct Mail: Document {
  static let shelf: Shelf<Mail> = .hidden("mail", isShared: true)

  let id: String
  public let to: String
  public let subject: String
  public let code: String
  public let at: Date
}

struct MailedCode: Codable {
  private let code: String
  private let expiresAt: Date

  func accepts(_ guess: String, at now: Date) -> Bool { now < expiresAt && Digest.areEqual(code.data, guess.data) }

  init(_ subject: String, to address: String, lifetime: TimeInterval, at desk: Desk) throws {
    code = desk.newDigits(6)
    expiresAt = desk.now + lifetime
    try desk.put(Mail(id: desk.newID("mail"), to: address, subject: subject, code: code, at: desk.now), in: Mail.shelf)
  }
}
