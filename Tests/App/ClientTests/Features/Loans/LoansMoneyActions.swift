import Testing

private let actions: [MoneyAction] = [
  MoneyAction(
    steps: "open loans; press loan-1; press repay; fill amount 400",
    spoiler: "open loans; press loan-1; press repay; fill amount 7500",
    refusal: "over_balance"),
  MoneyAction(
    steps: "open loans/apply; fill amount 500; fill months 12; fill income 1200",
    review: "press review; press confirm", button: "accept",
    spoiler: "open loans/apply; fill amount 800; fill months 12; fill income 9000",
    refusal: "agreement_closed"),
]

extension MoneyActionTests {
  @Test(arguments: actions)
  func inLoansALostReplyIsUnknownAndPostsOnce(action: MoneyAction) async throws {
    try await loseTheReply(to: action)
  }

  @Test(arguments: actions)
  func inLoansARefusalIsExplainedAndPostsNothing(action: MoneyAction) async throws {
    try await haveTheBankRefuse(action)
  }

  @Test(arguments: actions)
  func inLoansAWriteDeclaresTheFeedsThatItChanges(action: MoneyAction) async throws {
    try await confirmAtAnOrdinaryBank(action)
  }
}
