// swift-format-ignore-file
// Written by `lintel sync` from openapi.yaml. Change that file, not this one.

import DomainMoney
import Primitives

/// The requests and replies of the contract.
enum API {
  struct Card: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    struct Status: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
      static let inactive: Self = Self(rawValue: "inactive")
      static let active: Self = Self(rawValue: "active")
      static let frozen: Self = Self(rawValue: "frozen")
      static let lost: Self = Self(rawValue: "lost")
      static let allCases: [Self] = [.inactive, .active, .frozen, .lost]

      let rawValue: String
    }

    var id: String
    var name: String
    var account: String?
    var lastDigits: String
    var expires: Day
    var status: Status
    var limits: Limits
    var limitsEtag: ETag?
  }

  struct Limits: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var perPayment: Money
    var perDay: Money
  }

  typealias Nothing = Primitives.Nothing

  struct ActivateCardRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var code: Secret
  }

  struct FreezeCardRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var isFrozen: Bool
  }

  struct ChangePINRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var pin: Secret
  }

  typealias Day = Primitives.Day

  /// The version of what an edit overwrites, as a strong entity tag for If-Match.
  typealias ETag = String

  typealias Money = DomainMoney.Money

  /// A password, a PIN or a code.
  typealias Secret = Primitives.Secret
}
