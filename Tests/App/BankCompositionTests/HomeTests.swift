import BankComposition
import BankTestKit
import CoreHTTP
import DesignSystem
import FeatureInterface
import Primitives
import TestKit
import Testing

@testable import AppShell

@MainActor
struct HomeTests {
  @Test(arguments: [true, false])
  func homeSaysWhenATileIsMissing(isReadable: Bool) async throws {
    let phone = try Phone()
    phone.launch { request, forward in
      var response = try await forward(request)
      if !isReadable, request.target.contains("/feeds/accounts") {
        response.body = response.body.text.replacing("balance", with: "funds").data
      }
      return response
    }
    try await phone.signIn()
    let application = try BankApplication(services: phone.services)
    await phone.sync()
    application.coordinator.go(to: .home)
    await application.coordinator.settle()
    let notice = ShellStrings.english.homeIncomplete
    #expect(application.coordinator.screen.text.contains(notice) == !isReadable)
  }
}
