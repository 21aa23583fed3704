import BankKernel

/// A device on which the customer is signed in.
struct Device: Identifiable {
  let id: String
  let appVersion: String
  let signedInOn: Day
  let isThisOne: Bool
}
