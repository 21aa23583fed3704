struct TransfersItem: Equatable, Identifiable, Sendable {
  let id: String
  let title: String
}
