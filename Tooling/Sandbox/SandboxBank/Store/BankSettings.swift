import Foundation
import Primitives

/// The bank's own keys and settings. There is one such document.
struct BankSettings: Document {
  static let id: String = "charter"
  static let collection: DocumentCollection<Self> = .hidden("charter", isShared: true)

  var id: String = Self.id
  /// Signs access and refresh tokens.
  let tokenKey: Data
  /// Signs ID tokens. It is in PEM form.
  let signingKey: Secret
  /// Every cursor carries it. Changing it expires them all.
  var epoch: String
  let demo: DemoSignIn
}

extension CustomerStore {
  var settings: BankSettings {
    get throws { try get(BankSettings.id, in: BankSettings.collection) }
  }
}
