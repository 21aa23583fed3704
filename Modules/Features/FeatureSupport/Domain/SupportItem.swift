struct SupportItem: Equatable, Identifiable, Sendable {
  let id: String
  let title: String
}
