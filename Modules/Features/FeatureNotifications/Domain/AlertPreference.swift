import Foundation

/// Whether the person wants notifications about one topic.
struct AlertPreference: Equatable, Identifiable {
  /// The topic, such as `cards`.
  let id: String
  var isOn: Bool
  let changedAt: Date
}
