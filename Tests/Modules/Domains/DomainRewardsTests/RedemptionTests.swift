import DomainMoney
import DomainRewards
import Testing

struct RedemptionTests {
  @Test(arguments: [(-500, false), (400, false), (500, true), (550, false), (600, true)])
  func pointsAreRedeemedInHundredsFromFiveHundred(points: Int, isAllowed: Bool) {
    #expect(Redemption.isAllowed(points) == isAllowed)
  }

  @Test(arguments: [(499, 0), (500, 500), (2199, 2100)])
  func theMostIsRoundedDownToAStep(balance: Int, most: Int) {
    #expect(Redemption.most(of: balance) == most)
  }

  @Test func aPointIsOneMinorUnit() {
    #expect(Redemption.value(of: 500, in: .usd).decimalString == "5.00")
  }
}
