// swift-format-ignore-file
// Written by `lintel sync` from openapi.yaml. Change that file, not this one.

import DomainInvestment
import DomainMoney
import Foundation
import Primitives

/// The requests and replies of the contract.
enum API {
  typealias Units = DomainInvestment.Units

  struct Side: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
    static let buy: Self = Self(rawValue: "buy")
    static let sell: Self = Self(rawValue: "sell")
    static let allCases: [Self] = [.buy, .sell]

    let rawValue: String
  }

  struct Instrument: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    /// Its symbol.
    var id: String
    var name: String
    /// One a day, oldest first.
    var prices: [Money]
  }

  struct Holding: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    /// The instrument's symbol.
    var id: String
    var units: Units
    var cost: Money
  }

  struct Order: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    struct Status: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
      static let executed: Self = Self(rawValue: "executed")
      static let settled: Self = Self(rawValue: "settled")
      static let allCases: [Self] = [.executed, .settled]

      let rawValue: String
    }

    var id: String
    var symbol: String
    var side: Side
    var units: Units
    var total: Money
    var day: Day
    var status: Status
  }

  struct TradeQuote: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var symbol: String?
    var side: Side?
    var units: Units
    var price: Money
    var total: Money
    var expiresAt: Instant
  }

  struct PlaceOrderRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var quote: String
    var account: String
  }

  struct Receipt: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var reference: String
  }

  typealias Money = DomainMoney.Money

  typealias Day = Primitives.Day

  typealias Instant = Foundation.Date
}
