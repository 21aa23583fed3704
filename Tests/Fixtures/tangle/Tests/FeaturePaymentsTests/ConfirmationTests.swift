import DomainMoney
import DomainPayment
import Testing

@testable import FeaturePayments

@Test func theTitleHasTheReference() {
  let receipt = Receipt(reference: "7", amount: Money(cents: 100))
  #expect(Confirmation(receipt: receipt).title == "Paid: 7")
}
