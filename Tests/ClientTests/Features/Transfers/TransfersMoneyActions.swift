import BankTestKit
import TestKit
import Testing

private let actions: [MoneyAction] = [
  MoneyAction(steps: "open transfers/new; fill amount 400")
]

extension MoneyActionTests {
  @Test(arguments: actions)
  func inTransfersALostReplyIsUnknownAndPostsOnce(action: MoneyAction) async throws {
    try await loseTheReply(to: action)
  }

  @Test(arguments: actions)
  func inTransfersARefusalIsExplainedAndPostsNothing(action: MoneyAction) async throws {
    try await haveTheBankRefuse(action)
  }

  @Test func aLockClearsATypedAmount() async throws {
    try await app.run("open transfers/new; fill amount 77.77; press review")
    phone.time.advance(by: 301)
    try await app.run("fill passcode correct horse; press unlock", expecting: "New transfer", not: "77.77")
  }

  @Test(arguments: actions)
  func inTransfersAWriteDeclaresTheFeedsThatItChanges(action: MoneyAction) async throws {
    try await confirmAtAnOrdinaryBank(action)
  }
}
