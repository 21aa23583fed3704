import Testing

private let actions: [MoneyAction] = [
  MoneyAction(steps: "open investments; press wrld; press buy; fill units 2"),
  MoneyAction(
    steps: "open investments; press bond; press sell; fill units 1",
    spoiler: "open investments; press bond; press sell; fill units 40",
    refusal: "insufficient_units"),
]

extension MoneyActionTests {
  @Test(arguments: actions)
  func inInvestmentsALostReplyIsUnknownAndPostsOnce(action: MoneyAction) async throws {
    try await loseTheReply(to: action)
  }

  @Test(arguments: actions)
  func inInvestmentsARefusalIsExplainedAndPostsNothing(action: MoneyAction) async throws {
    try await haveTheBankRefuse(action)
  }

  @Test(arguments: actions)
  func inInvestmentsAWriteDeclaresTheFeedsThatItChanges(action: MoneyAction) async throws {
    try await confirmAtAnOrdinaryBank(action)
  }
}
