import Foundation
import LinuxCrypto
import Primitives

/// Six digits that the bank has mailed. Every such code is under one rule:
///
/// - It expires, and five wrong guesses end it sooner.
/// - The customer can ask for a new one, which takes its place.
/// - Fifteen wrong guesses in a day stop all guessing for that purpose, however many codes were mailed.
struct MailedCode: Codable {
  /// The raw values are stored.
  enum Purpose: String {
    case registration, passwordReset, emailChange, cardActivation

    fileprivate var subject: String {
      switch self {
      case .registration: "Verify your address"
      case .passwordReset: "Reset your password"
      case .emailChange: "Confirm your new address"
      case .cardActivation: "Activate your card"
      }
    }

    fileprivate var lifetime: TimeInterval {
      switch self {
      case .passwordReset: .minutes(30)
      case .registration, .emailChange: .days(1)
      case .cardActivation: .days(14)
      }
    }
  }

  fileprivate let code: String
  fileprivate let expiresAt: Date
}

/// The wrong guesses at the codes of one purpose and one recipient.
private struct WrongGuesses: Document {
  static let collection: DocumentCollection<Self> = .hidden("wrong-guesses", isShared: true)
  static let limitPerCode: Int = 5
  static let limitPerDay: Int = 15

  /// A hash of the purpose and the recipient, so that no address outlives an erasure.
  let id: String
  var countByCode: [String: Int] = [:]
  var times: [Date] = []
}

extension CustomerStore {
  func mailCode(for purpose: MailedCode.Purpose, to address: String) throws -> MailedCode {
    let code = newDigits(6)
    try mail(purpose.subject, to: address, code: code)
    return MailedCode(code: code, expiresAt: now + purpose.lifetime)
  }

  /// Throws a `Problem` unless the guess is right, and counts it if it is wrong.
  ///
  /// - Parameter recipient: Whose guesses are counted together: a customer's id, or an applicant's address.
  func verify(_ guess: String, against mailed: MailedCode?, for purpose: MailedCode.Purpose, of recipient: String)
    throws
  {
    guard let mailed else { throw Problem.codeEnded }
    let id = try signature(of: "guesses.\(purpose.rawValue).\(recipient)").hex
    var guesses = try find(id, in: WrongGuesses.collection) ?? WrongGuesses(id: id)
    guesses.times.removeAll { $0 <= now - .days(1) }
    guard guesses.times.count < WrongGuesses.limitPerDay else { throw Problem.tooManyWrongCodes }

    let count = guesses.countByCode[mailed.code] ?? 0
    guard now < mailed.expiresAt, count < WrongGuesses.limitPerCode else { throw Problem.codeEnded }
    if Digest.areEqual(mailed.code.data, guess.data) { return }

    guesses.countByCode[mailed.code] = count + 1
    guesses.times.append(now)
    try put(guesses, in: WrongGuesses.collection)
    throw Problem.wrongCode.keepingWrites()
  }
}

extension Problem {
  fileprivate static let codeEnded: Problem = Problem(
    "code_ended",
    en: "This code has expired, or was entered wrongly too often. Ask for a new one.",
    de: "Dieser Code ist abgelaufen oder wurde zu oft falsch eingegeben. Fordern Sie einen neuen an.",
    ar: "انتهت صلاحية هذا الرمز أو أُدخل خطأً مرات كثيرة. اطلب رمزًا جديدًا.")
  fileprivate static let tooManyWrongCodes: Problem = Problem(
    "too_many_wrong_codes",
    en: "Too many wrong codes. Ask for a new one in 24 hours.",
    de: "Zu viele falsche Codes. Fordern Sie in 24 Stunden einen neuen an.",
    ar: "رموز خاطئة كثيرة. اطلب رمزًا جديدًا بعد 24 ساعة.")
}
