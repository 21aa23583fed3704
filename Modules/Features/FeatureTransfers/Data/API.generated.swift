// swift-format-ignore-file
// Written by `lintel sync` from openapi.yaml. Change that file, not this one.

import DomainAccount
import DomainMoney
import Foundation
import Primitives

/// The requests and replies of the contract.
enum API {
  struct Transfer: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var from: String
    var to: String
    var amount: Money
    var note: String?
    var schedule: Schedule?
    var quote: String?
  }

  struct TransferQuote: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var exchange: Exchange
    var expiresAt: Instant
  }

  struct Receipt: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var reference: String
  }

  struct StandingOrderChange: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var amount: Money
    var note: String?
    /// Without it the days stay.
    var schedule: Schedule?
  }

  typealias Nothing = Primitives.Nothing

  struct StandingOrder: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    struct Status: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
      static let active: Self = Self(rawValue: "active")
      static let missed: Self = Self(rawValue: "missed")
      static let allCases: [Self] = [.active, .missed]

      let rawValue: String
    }

    var id: String
    var from: String?
    /// An account for a transfer, and a payee for a payment.
    var to: String?
    var recipient: String
    var amount: Money
    var note: String?
    var start: Day?
    var frequency: Frequency
    var next: Day
    var status: Status
    /// How many payments of the series have fallen due.
    var turns: Int?
    var etag: ETag?
  }

  typealias Money = DomainMoney.Money

  struct Schedule: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var start: Day
    var frequency: Frequency
  }

  typealias Exchange = DomainAccount.CurrencyExchange

  typealias Instant = Foundation.Date

  typealias Day = Primitives.Day

  struct Frequency: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
    static let once: Self = Self(rawValue: "once")
    static let weekly: Self = Self(rawValue: "weekly")
    static let monthly: Self = Self(rawValue: "monthly")
    static let allCases: [Self] = [.once, .weekly, .monthly]

    let rawValue: String
  }

  /// The version of what an edit overwrites, as a strong entity tag for If-Match.
  typealias ETag = String
}
