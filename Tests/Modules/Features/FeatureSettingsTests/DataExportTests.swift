import BankScreens
import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import Foundation
import TestKit
import TestSupport
import Testing

@testable import FeatureSettings

@MainActor
struct DataExportTests {
  private let phone: Phone

  init() throws { phone = try Phone() }

  private func startExport(as username: String = "demo") async throws -> ScreenProbe {
    try await phone.signIn(as: username)
    let app = try await phone.probe(SettingsFeature(on: phone))
    try await app.run("press export; press confirm")
    return app
  }

  private func exportedRecords() throws -> [API.Record] {
    let file = Data(try phone.folder.bytes("exports/my-data.json"))
    return try JSON.decode(API.Export.self, from: file).records
  }

  @Test func everyExportNeedsItsOwnCode() async throws {
    let app = try await startExport()
    try await app.run("fill code 000000; press verify", expecting: common.stepUpAdvice)
    #expect(!phone.folder.has("exports"))
    try await app.run("fill code \(try phone.code()); press verify")
    #expect(try exportedRecords().contains { $0.feed == "accounts" })
    try await app.run("press done; press export; press confirm", expecting: common.stepUpAdvice)
    try await app.run("press edit")
    #expect(!phone.folder.has("exports/my-data-2.json"))
  }

  @Test func theBankEndsAConfirmationAfterHalfAnHour() async throws {
    let app = try await startExport()
    try await app.run("fill code \(try phone.code()); press verify")
    let request = try #require(phone.network.sent.last { $0.query["id"] != nil })
    let fetch = { [phone] in
      try await phone.backend.fetch(["export"], query: request.query) as API.Export
    }
    #expect(try await !fetch().records.isEmpty)
    for _ in 1...8 {
      phone.time.advance(by: .minutes(4))
      phone.session.noteActivity()
    }
    let error = await #expect(throws: ServiceError.self) { try await fetch() }
    guard case .refused(let refusal) = error else { throw Mismatch("\(error as Any)") }
    #expect(refusal.code == "export_not_confirmed")
  }

  @Test func anExportHoldsNothingOfAnotherCustomer() async throws {
    let app = try await startExport(as: "neighbour")
    try await app.run("fill code \(try phone.code(for: "neighbour")); press verify")
    #expect(try exportedRecords().count { $0.feed == "profile" } == 1)
    #expect(try !phone.folder.read("exports/my-data.json").contains("demo@example.com"))
  }

  @Test func aBankThatAsksForNoCodeStillExports() async throws {
    phone.launch { request, forward in
      guard request.target.contains("/export") else { return try await forward(request) }
      let page = #"{"records":[{"feed":"profile","item":{}}]}"#
      return HTTPResponse(request.method == "GET" ? 200 : 404, type: "application/json", body: page.data)
    }
    let app = try await startExport()
    #expect(app.shows(common.savedAs(anyText)))
    #expect(try exportedRecords().map(\.feed) == ["profile"])
  }
}
