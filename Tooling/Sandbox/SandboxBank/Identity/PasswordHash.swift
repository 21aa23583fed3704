import CoreCryptography
import DomainSession
import Foundation
import LinuxCrypto
import Primitives
import SessionModel

/// A password, hashed with scrypt.
struct PasswordHash: Codable {
  private let salt: Data
  private let cost: Int
  private let hash: Data

  /// - Throws: A `Problem` if the password is too short or too long.
  init(_ password: String, at bank: Bank) throws {
    salt = bank.entropy.bytes(16)
    cost = bank.passwordCost
    try password.validated(as: "password", length: PasswordPolicy.shortest...200)
    hash = try Self.hash(password, salt: salt, cost: cost)
  }

  /// Refuses a password that a customer is choosing, by the same rule as the app.
  static func requireHardToGuess(_ password: String, ownWords: [String]) throws {
    let isEasy = ZxcvbnEstimator().isEasyToGuess(Secret(password), ownWords: ownWords)
    if isEasy { throw Problem.weakPassword }
  }

  func matches(_ password: String) throws -> Bool {
    let guess = try Self.hash(password, salt: salt, cost: cost)
    return Digest.areEqual(guess, hash)
  }

  private static func hash(_ password: String, salt: Data, cost: Int) throws -> Data {
    let key = try OpenSSLCryptography().deriveKey(fromPasscode: Secret(password), salt: salt, cost: cost)
    return key.bytes
  }
}

extension Problem {
  fileprivate static let weakPassword: Problem = Problem(
    "weak_password",
    en: "The password is too easy to guess. Use three or more unrelated words, and no names or dates.",
    de: "Das Passwort ist zu leicht zu erraten. Verwenden Sie mindestens drei Wörter ohne Zusammenhang "
      + "und keine Namen oder Daten.",
    ar: "يسهل تخمين كلمة المرور. استخدم ثلاث كلمات أو أكثر لا صلة بينها، دون أسماء أو تواريخ.")
}
