import CoreCryptography
import DomainSession
import Foundation
import LinuxCrypto
import SharedKernel

/// What it takes to sign in as the demo customer.
public struct DemoSignIn: Codable, Sendable {
  enum CodingKeys: String, CodingKey {
    case username, password
    case totpSecret = "totp_secret"
  }

  public let username: String
  public let password: String
  /// In Base32.
  public let totpSecret: String
}

struct PasswordHash: Codable {
  private let salt: Data
  private let cost: Int
  private let hash: Data

  init(_ password: String, at desk: Desk) throws {
    salt = desk.bank.entropy.bytes(16)
    cost = desk.bank.passwordCost
    hash = try SymmetricKey(
      passcode: Secret(password.checked("password", PasswordPolicy.shortest...200)), salt: salt, cost: cost
    ).bytes
  }

  func matches(_ password: String) -> Bool {
    (try? SymmetricKey(passcode: Secret(password), salt: salt, cost: cost)).map { Digest.areEqual($0.bytes, hash) }
      == true
  }
}

/// A one-time-code generator that the bank shares with a customer.
struct Authenticator: Codable {
  let secret: String
  private var usedSteps: Set<Int64> = []

  init(at desk: Desk) { secret = Base32.encode(desk.bank.entropy.bytes(20)) }

  /// The unused codes of now, the next step and the last, for clocks that differ.
  func codes(at now: Date) -> [(step: Int64, code: String)] {
    guard let generator = TOTP(base32: secret) else { return [] }
    return [0, 1, -1].map { TOTP.step(at: now) + $0 }.filter { !usedSteps.contains($0) }.map {
      ($0, generator.code(step: $0))
    }
  }

  /// A code works once.
  mutating func spend(_ code: String, at now: Date) -> Bool {
    guard let match = codes(at: now).first(where: { Digest.areEqual($0.code.data, code.data) }) else { return false }
    usedSteps = usedSteps.filter { $0 >= TOTP.step(at: now) - 1 }.union([match.step])
    return true
  }
}

/// Ten wrong guesses stop all guessing for a quarter of an hour.
struct Throttle: Codable {
  private var failures: [Date] = []

  mutating func admit(_ isRight: @autoclosure () -> Bool, at now: Date, else refusal: Problem) -> Problem? {
    failures.removeAll { $0 < now - .minutes(15) }
    guard failures.count < 10 else { return .tooManyAttempts }
    if isRight() { return nil }
    failures.append(now)
    return refusal
  }
}

struct Customer: Document {
  static let shelf: Shelf<Customer> = .hidden("customers", isShared: true)

  let id: String
  let username: String
  var password: PasswordHash
  var authenticator: Authenticator
  var throttle: Throttle = Throttle()
  var resetCode: MailedCode?
}

extension Desk {
  func customer(named username: String) throws -> Customer? {
    try all(Customer.shelf).first { $0.username == username.trimmed.lowercased() }
  }

  /// Judges a guess at one of a customer's secrets, and counts it if it is wrong.
  func verify(_ id: String, else refusal: Problem, _ isRight: (inout Customer) -> Bool) throws {
    var customer = try get(id, in: Customer.shelf)
    var throttle = customer.throttle
    let problem = throttle.admit(isRight(&customer), at: now, else: refusal)
    customer.throttle = throttle
    try put(customer, in: Customer.shelf)
    if let problem { throw problem }
  }

  func verify(_ id: String, code: String) throws {
    try verify(id, else: .wrongCode) { $0.authenticator.spend(code, at: now) }
  }

  /// Returns the customer's id.
  func verify(username: String, password: String) throws -> String {
    guard let id = try customer(named: username)?.id else {
      // The same work is done, so that the time taken does not tell who is a customer.
      _ = try all(Customer.shelf).first?.password.matches(password)
      throw Problem.wrongPassword
    }
    try verify(id, else: .wrongPassword) { $0.password.matches(password) }
    return id
  }
}
