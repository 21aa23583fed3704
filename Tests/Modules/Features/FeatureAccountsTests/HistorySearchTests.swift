import BankScreens
import BankTestKit
import DomainAccount
import DomainMoney
import Foundation
import SandboxBank
import TestKit
import TestSupport
import Testing

@testable import FeatureAccounts

@MainActor
struct HistorySearchTests {
  /// The index may let too much through, and never too little.
  @Test(
    arguments: ["en_US", "en_GB", "de_DE", "de_CH", "fr_FR", "pl_PL", "sv_SE", "ja_JP", "ar_EG"], ["USD", "EUR", "PLN"])
  func everyWordOnTheScreenFindsItsTransaction(identifier: String, code: String) throws {
    let locale = try #require(LocaleID(identifier))
    let currency = try #require(Currency(code))
    let search = TransactionSearch(locale: locale)
    var random = SeededGenerator(seed: 1)
    for category in Transaction.Category.allCases {
      let dispute: Transaction.Dispute.Status? = random.pick([nil, .open, .refunded, .rejected])
      let transaction = Transaction(
        id: "1",
        day: try #require(Day(iso: "2027-01-01")).adding(days: random.number(below: 365)),
        counterparty: random.pick(["Tilly’s Café", "أحمد للتجارة", "Москва 24"]),
        note: "Łódź",
        amount: Money(minorUnits: Int64(random.number(below: 600_000) - 300_000), currency),
        status: random.pick([.pending, .booked]),
        category: category,
        reference: "AB12-34",
        dispute: dispute.map { Transaction.Dispute(caseID: "2", status: $0) },
        refundOf: random.pick([nil, "0"]))
      let indexed = transaction.day.description + " " + TransactionIndex.text(of: transaction)
      let query = SearchQuery(search.text(of: transaction))
      #expect(query.matches(search.text(of: transaction)))
      for term in search.scope(of: query).terms {
        #expect(term.contains { indexed.contains($0) }, "\(term) is not in \(indexed)")
      }
    }
  }

  @Test func aWordNarrowsToItselfAndASymbolToItsCurrency() {
    let scope = TransactionSearch(locale: .standard).scope(of: SearchQuery("Zzz9 € -"))
    #expect(scope == ListScope(terms: [["zzz9"], ["€", " eur "]]))
  }

  @Test func aSearchFindsWhatTheScreenShowsAndNothingIsReadableOnDisk() async throws {
    let phone = try await Phone.signedIn()
    try phone.bank.charge("3.11", at: "Tilly's Bakery", by: "demo")
    let feature = AccountsFeature(dependencies: .init(backend: phone.backend, exporter: phone.exporter))
    let app = try await phone.probe(feature)
    try await app.run("press account-1")
    for typed in ["tilly’s", "$3.11", "3,11", "Jan 15, 2027 shopping", "pending 2027-01-15"] {
      try await app.run("fill search " + typed, expecting: "Tilly's Bakery", not: "Payroll")
    }
    try await app.run("fill search income", expecting: "Payroll", not: "Bakery")
    for (name, bytes) in try phone.folder.snapshot() {
      #expect(Data(bytes).range(of: "akery".data) == nil, "\(name)")
    }
  }
}
