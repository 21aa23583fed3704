import Testing

private let actions: [MoneyAction] = [
  MoneyAction(
    steps: "open rewards/redeem",
    spoiler: "open rewards/redeem",
    refusal: "insufficient_points")
]

extension MoneyActionTests {
  @Test(arguments: actions)
  func inRewardsALostReplyIsUnknownAndPostsOnce(action: MoneyAction) async throws {
    try await loseTheReply(to: action)
  }

  @Test(arguments: actions)
  func inRewardsARefusalIsExplainedAndPostsNothing(action: MoneyAction) async throws {
    try await haveTheBankRefuse(action)
  }

  @Test(arguments: actions)
  func inRewardsAWriteDeclaresTheFeedsThatItChanges(action: MoneyAction) async throws {
    try await confirmAtAnOrdinaryBank(action)
  }
}
