// swift-format-ignore-file
// Written by `lintel sync` from openapi.yaml. Change that file, not this one.

import DomainMoney
import Foundation
import Primitives

/// The requests and replies of the contract.
enum API {
  struct Notification: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var id: String
    var kind: String
    var subject: String?
    var amount: Money?
    /// The screen that it leads to.
    var path: [String]
    var day: Day
    var isRead: Bool
  }

  struct AlertPreference: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    /// Its topic.
    var id: String
    var isOn: Bool
    var changedAt: Instant
  }

  typealias Nothing = Primitives.Nothing

  struct SetAlertPreferenceRequest: Codable, Equatable, Sendable, Primitives.SelfRedacting {
    var isOn: Bool
    var changedAt: Instant
  }

  typealias Money = DomainMoney.Money

  typealias Day = Primitives.Day

  typealias Instant = Foundation.Date
}
