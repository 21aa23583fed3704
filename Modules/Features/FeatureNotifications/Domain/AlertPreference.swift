import Foundation

/// Whether the customer wants notifications about one topic.
struct AlertPreference: Equatable, Identifiable {
  /// The topic, such as `cards`.
  let id: String
  var isOn: Bool
  let changedAt: Date
}
