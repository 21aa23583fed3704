/// What the first screen shows.
struct LoansOverview {
  let loans: [Loan]
  let decisions: [LoanDecision]

  var isEmpty: Bool { loans.isEmpty && decisions.isEmpty }
}
