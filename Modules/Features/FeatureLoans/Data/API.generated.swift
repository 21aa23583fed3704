// swift-format-ignore-file
// Written by `lintel sync` from openapi.yaml. Change that file, not this one.

import DomainMoney
import Primitives

/// The requests and replies of the contract.
enum API {
  struct Loan: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var name: String
    var account: String
    var principal: Money
    var balance: Money
    var annualRate: Rate
    var instalment: Money
    var months: Int
    var firstDue: Day
    /// How many instalments have fallen due.
    var paid: Int
  }

  struct LoanOffer: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String?
    var annualRate: Rate
  }

  struct LoanDecision: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    struct Outcome: RawRepresentable, CaseIterable, Codable, Hashable, Sendable {
      static let approved: Self = Self(rawValue: "approved")
      static let referred: Self = Self(rawValue: "referred")
      static let declined: Self = Self(rawValue: "declined")
      static let offered: Self = Self(rawValue: "offered")
      static let lapsed: Self = Self(rawValue: "lapsed")
      static let allCases: [Self] = [.approved, .referred, .declined, .offered, .lapsed]

      let rawValue: String
    }

    var id: String?
    var amount: Money
    var day: Day
    var outcome: Outcome
    /// Only while the outcome is offered.
    var agreement: LoanAgreement?
  }

  struct LoanAgreement: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var amount: Money
    var months: Int
    var annualRate: Rate
    var instalment: Money
    var totalInterest: Money
    /// In the language of the application.
    var terms: String
    /// The last day on which it can be accepted.
    var lastDay: Day
  }

  struct RepayLoanRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var from: String
    var amount: Money
  }

  struct Receipt: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var reference: String
  }

  struct ApplyForLoanRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var account: String
    var amount: Money
    var months: Count
    var monthlyIncome: Money
    /// Asks for an agreement to accept before anything is paid.
    var needsAcceptance: Bool?
  }

  typealias Money = DomainMoney.Money

  typealias Rate = DomainMoney.Ratio

  typealias Day = Primitives.Day

  typealias Count = Int
}
