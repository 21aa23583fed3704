// swift-format-ignore-file
// Written by `lintel sync` from openapi.yaml. Change that file, not this one.

import Primitives

/// The requests and replies of the contract.
enum API {
  struct BeginPasswordResetRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var username: String
  }

  typealias Nothing = Primitives.Nothing

  struct CompletePasswordResetRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var username: String
    var mailCode: Secret
    var code: Secret
    var password: NewPassword
  }

  /// A password, a PIN or a code.
  typealias Secret = Primitives.Secret

  typealias NewPassword = Primitives.Secret
}
