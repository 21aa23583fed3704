import CoreCryptography
import CoreHTTP
import Foundation
import LinuxCrypto
import Primitives

/// One signed-in device. Removing it ends its tokens at once.
struct Login: Document {
  static let collection: DocumentCollection<Self> = .hidden("logins", isShared: true)

  let id: String
  let customer: String
  let expiresAt: Date
  /// The number of the newest refresh token.
  var generation: Int64 = 0
  /// Raising it ends every access token that has been issued.
  var accessEpoch: Int64 = 0
}

/// A token is `login.number.signature`, so the bank stores none, and a repeated refresh gives the same successor.
enum TokenKind {
  /// Its number is when it expires, in seconds since 1970.
  case access
  /// Its number is its generation.
  case refresh
}

extension CustomerStore {
  /// Nil unless the request has a valid access token.
  func login(of request: HTTPRequest) throws -> Login? {
    let scheme = "bearer "
    guard let header = request.headers["authorization"],
      header.lowercased().hasPrefix(scheme),
      let token = try read(String(header.dropFirst(scheme.count)), as: .access),
      now.timeIntervalSince1970 < TimeInterval(token.number)
    else { return nil }
    return token.login
  }

  func revoke(_ login: Login) throws {
    try remove(login.id, from: Login.collection)
    // An operation reports the feeds that its own store has changed.
    let store = login.customer == owner ? self : store(of: login.customer)
    try store.remove(login.id, from: API.Device.collection)
  }

  func revokeLogins(of customer: String, except keptID: String? = nil) throws {
    let logins = try all(Login.collection).filter { $0.customer == customer }
    for login in logins where login.id != keptID { try revoke(login) }
  }

  func token(_ kind: TokenKind, of login: Login, number: Int64) throws -> String {
    let purpose = kind == .access ? "access\(login.accessEpoch)" : "refresh"
    let claims = "\(login.id).\(number)"
    return try claims + "." + signature(of: purpose + "." + claims).base64URL
  }

  /// Nil unless the bank has signed the token, and its login still holds.
  func read(_ text: String, as kind: TokenKind) throws -> (login: Login, number: Int64)? {
    let parts = text.split(separator: ".").map(String.init)
    guard parts.count == 3,
      let number = Int64(parts[1]),
      let login = try find(parts[0], in: Login.collection),
      now < login.expiresAt
    else { return nil }
    let expected = try token(kind, of: login, number: number)
    return Digest.areEqual(text.data, expected.data) ? (login, number) : nil
  }

  /// A hash that only the bank can compute.
  func signature(of text: String) throws -> Data {
    KeyedHash(key: try settings.tokenKey).code(for: text.data)
  }
}
