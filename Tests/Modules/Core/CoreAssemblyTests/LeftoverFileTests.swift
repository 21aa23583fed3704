import BankTestKit
import CoreAssembly
import CoreAuth
import Foundation
import TestSupport
import Testing

/// What an earlier release, a crash or a restore has left on the disk.
@MainActor
struct LeftoverFileTests {
  private let partial: String = "exports/statement-2027-01-15.csv.partial"
  private let phone: Phone

  init() async throws { phone = try await Phone.signedIn() }

  @Test func aLaunchMakesTheFilesPrivateAndRemovesAKilledExport() async throws {
    let own = ["cache.db", "outbox.db", "kept-damaged-3-outbox.db", "vault.json", "app.log", "audit.json"]
    for name in ["kept-damaged-3-outbox.db", "audit.json", "notes.txt"] {
      try phone.folder.write("home/" + name, "text")
    }
    for name in own + ["notes.txt"] { chmod(phone.folder["home/" + name], 0o644) }
    try phone.folder.write(partial, "text")
    phone.launch()
    phone.lifecycle?.start()
    for name in own {
      #expect(try phone.folder.mode(of: "home/" + name) == 0o600, "\(name)")
    }
    #expect(try phone.folder.mode(of: "home/notes.txt") == 0o644)
    #expect(!phone.folder.has(partial))
    await phone.lifecycle?.stop()
  }

  @Test func signingOutRemovesAKilledExport() async throws {
    try phone.folder.write(partial, "text")
    _ = try await phone.session.signOut(keepingOperations: false)
    #expect(!phone.folder.has(partial))
  }
}
