// swift-format-ignore-file
// Written by `lintel sync` from openapi.yaml. Change that file, not this one.

import Primitives

/// The requests and replies of the contract.
enum API {
  struct Points: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var points: Int
  }

  struct PointEntry: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var day: Day
    /// Absent for a redemption.
    var merchant: String?
    var points: Int
  }

  struct Offer: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var merchant: String
    var multiplier: Int
    var lastDay: Day
    var isActive: Bool
  }

  typealias Nothing = Primitives.Nothing

  struct RedeemPointsRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var points: Count
    var account: String
  }

  struct Receipt: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var reference: String
  }

  typealias Day = Primitives.Day

  typealias Count = Int
}
