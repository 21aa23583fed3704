import BankKernel

/// More points at one merchant for a time, once the customer has activated it.
struct Offer: Identifiable {
  let id: String
  let merchant: String
  let multiplier: Int
  let lastDay: Day
  let isActive: Bool
}
