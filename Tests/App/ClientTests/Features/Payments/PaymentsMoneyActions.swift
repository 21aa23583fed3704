import Testing

private let actions: [MoneyAction] = [
  MoneyAction(steps: "open payments/new; fill amount 400"),
  MoneyAction(
    steps: "open payments; press bill-1",
    spoiler: "open payments; press bill-1",
    refusal: "bill_paid"),
  MoneyAction(steps: "open payments/new; fill payee Sprach; fill amount 400"),
]

extension MoneyActionTests {
  @Test(arguments: actions)
  func inPaymentsALostReplyIsUnknownAndPostsOnce(action: MoneyAction) async throws {
    try await loseTheReply(to: action)
  }

  @Test(arguments: actions)
  func inPaymentsARefusalIsExplainedAndPostsNothing(action: MoneyAction) async throws {
    try await haveTheBankRefuse(action)
  }

  @Test(arguments: actions)
  func inPaymentsAWriteDeclaresTheFeedsThatItChanges(action: MoneyAction) async throws {
    try await confirmAtAnOrdinaryBank(action)
  }
}
