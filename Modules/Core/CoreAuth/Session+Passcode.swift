import CoreCryptography
import CorePlatform
import Foundation
import Primitives
import ServiceErrors
import SessionModel

extension Session {
  private static let maximumComparedPasswords: Int = 5

  /// Sets the first passcode.
  public func choosePasscode(_ passcode: Secret) async throws(SessionError) {
    guard state == .choosingPasscode, var record else { throw .service(.signInNeeded) }
    try checkStrength(of: passcode)
    record.passwords?.excludesPasscode = true
    self.record = record
    let secrets = try mapToSessionError(record.encoded)
    dataKey = try await vault.create(passcode: passcode, secrets: secrets)
    passcodeHash = keyedHash(of: passcode)
    try activate()
  }

  public func changePasscode(from old: Secret, to new: Secret) async throws(SessionError) {
    try checkStrength(of: new)
    // The old passcode comes before the comparison with the password, or this would be a free way to guess at that.
    let opened = try await openVault(with: old)
    let known = try Record(decoding: opened.secrets).passwords
    let isPassword = try await known?.contains(new, using: provider.cryptography)
    guard isPassword != true else { throw .passcodeIsPassword }
    try await vault.changePasscode(to: new, key: opened.key)
    passcodeHash = keyedHash(of: new)
    needsBetterPasscode = false
  }

  /// The customer's username counts as one of their own words.
  public func isEasyToGuess(_ secret: Secret, ownWords: [String]) -> Bool {
    let known = [record?.username, signInPassword?.exposed].compactMap(\.self)
    return estimator.isEasyToGuess(secret, ownWords: ownWords + known)
  }

  /// False while the app is locked. Each answer tests a guess at the passcode, so an unlock allows only a few.
  public func isPasscode(_ secret: Secret) throws(SessionError) -> Bool {
    guard let passcodeHash, let hash = keyedHash(of: secret) else { return false }
    let hasAttemptsLeft = comparedPasswords.count < Self.maximumComparedPasswords
    guard hasAttemptsLeft || comparedPasswords.contains(hash) else { throw .tooManyPasswords }
    comparedPasswords.insert(hash)
    return hash == passcodeHash
  }

  /// Call it before a change of password is sent, since the reply may never come.
  public func notePassword(_ password: Secret) async throws(SessionError) {
    let known = record?.passwords ?? PasswordHashes(cost: passwordHashCost, entropy: entropy)
    let updated = try await known.adding(password, using: provider.cryptography)
    record?.passwords = updated
    try mapToSessionError(saveRecord)
  }

  /// Sets `needsBetterPasscode` after an unlock. Each password is compared only once, since that is slow.
  func review(_ passcode: Secret) async throws(SessionError) {
    guard let record else { return }
    needsBetterPasscode = isEasyToGuess(passcode, ownWords: [])
    guard let passwords = record.passwords, !passwords.excludesPasscode else { return }
    let isPassword = try await passwords.contains(passcode, using: provider.cryptography)
    if isPassword {
      needsBetterPasscode = true
    } else {
      self.record?.passwords?.excludesPasscode = true
    }
  }

  /// Nil while the app is locked.
  func keyedHash(of secret: Secret) -> Data? {
    guard let dataKey else { return nil }
    let key = provider.cryptography.deriveKey(from: dataKey, for: "passcode-hash")
    let text = secret.exposed.precomposedStringWithCanonicalMapping
    return provider.cryptography.makeAuthenticator(key: key).code(for: text.data)
  }

  private func checkStrength(of passcode: Secret) throws(SessionError) {
    let isLongEnough = passcode.exposed.count >= SessionError.shortestPasscode
    guard isLongEnough else { throw .passcodeTooShort }
    guard passcode != signInPassword else { throw .passcodeIsPassword }
    guard !isEasyToGuess(passcode, ownWords: []) else { throw .easyToGuess }
  }
}
