import Foundation
import Primitives

/// A sign-in that is under way. It is stored by its `auth_session`, and then by its authorization code.
struct Authorization: Document {
  static let clientID: String = "bankapp"
  static let challenges: DocumentCollection<Self> = .hidden("challenges", isShared: true)
  static let codes: DocumentCollection<Self> = .hidden("codes", isShared: true)

  var id: String = ""
  var customer: String = ""
  var expiresAt: Date = .distantPast
  let codeChallenge: String
  let nonce: String?
  let redirect: String?
  let staysSignedIn: Bool

  /// - Parameter fields: The query of the sign-in page, or the form that the app posts.
  init(_ fields: [String: String]) throws {
    guard fields["client_id"] == Self.clientID else {
      throw Problem("invalid_client", status: 400, "The client_id is unknown.")
    }
    guard fields["code_challenge_method"] == "S256",
      let challenge = fields["code_challenge"],
      challenge.count == 43
    else {
      throw Problem("invalid_request", status: 400, "PKCE with S256 is required.")
    }
    let scopes = fields["scope"]?.split(separator: " ") ?? []
    codeChallenge = challenge
    nonce = fields["nonce"]
    redirect = fields["redirect_uri"]
    staysSignedIn = scopes.contains("offline_access")
  }
}

extension CustomerStore {
  /// Stores an authorization under a new secret, and returns that.
  func issue(_ authorization: Authorization, to customer: String, in collection: DocumentCollection<Authorization>)
    throws -> String
  {
    var issued = authorization
    issued.id = bank.entropy.token()
    issued.customer = customer
    issued.expiresAt = now + .minutes(5)
    try put(issued, in: collection)
    return issued.id
  }
}
