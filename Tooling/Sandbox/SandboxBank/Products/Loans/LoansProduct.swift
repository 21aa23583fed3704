import Primitives

struct LoansProduct: Product {
  let endpoints: [Endpoint] = LoanEndpoints.all + LoanApplicationEndpoints.all
  let sharedFeeds: [String] = [API.LoanOffer.collection.name]
  let jobs: [Job] = [.instalment, .loanReview, .agreementLapse]

  func seed(_ store: CustomerStore, account: API.Account, using random: inout SeededGenerator) throws {
    try store.put(Identified(.personal, id: \API.LoanOffer.id), in: API.LoanOffer.collection)
    var loan = try store.draftLoan("Car loan", of: Amount(900_000), months: 36, into: account.id)
    loan.balance.minorUnits -= 150_000
    try store.save(loan)
  }

  func handle(_ event: BankEvent, in store: CustomerStore) throws {
    if case .erased = event { try store.collectEveryLoan() }
  }
}

extension Job {
  static let instalment: Job = Job("instalment") { store, id in try store.collectInstalment(id) }

  static let loanReview: Job = Job("loan-review") { store, id in try store.reviewApplication(id) }
  static let agreementLapse: Job = Job("agreement-lapse") { store, id in try store.lapseAgreement(id) }
}
