// swift-format-ignore-file
// Written by `lintel sync` from openapi.yaml. Change that file, not this one.

import DomainMoney
import Primitives

/// The requests and replies of the contract.
enum API {
  struct Article: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var language: String
    var title: String
    var body: String
  }

  struct Message: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    struct Author: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
      static let customer: Self = Self(rawValue: "customer")
      static let assistant: Self = Self(rawValue: "assistant")
      static let allCases: [Self] = [.customer, .assistant]

      let rawValue: String
    }

    var id: String
    var author: Author
    var text: String
    var day: Day
  }

  struct Case: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var account: String
    var transaction: String
    var counterparty: String
    var amount: Money
    var reason: String
    var details: String
    var events: [CaseEvent]
  }

  struct CaseEvent: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    struct Status: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
      static let open: Self = Self(rawValue: "open")
      static let escalated: Self = Self(rawValue: "escalated")
      static let refunded: Self = Self(rawValue: "refunded")
      static let rejected: Self = Self(rawValue: "rejected")
      static let allCases: [Self] = [.open, .escalated, .refunded, .rejected]

      let rawValue: String
    }

    var day: Day
    var status: Status
  }

  struct SendMessageRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var text: String
  }

  typealias Nothing = Primitives.Nothing

  struct OpenDisputeRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    struct Reason: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
      static let unrecognised: Self = Self(rawValue: "unrecognised")
      static let duplicate: Self = Self(rawValue: "duplicate")
      static let undelivered: Self = Self(rawValue: "undelivered")
      static let allCases: [Self] = [.unrecognised, .duplicate, .undelivered]

      let rawValue: String
    }

    var account: String
    var transaction: String
    var reason: Reason
    var details: String
  }

  struct Receipt: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var reference: String
  }

  typealias Day = Primitives.Day

  typealias Money = DomainMoney.Money
}
