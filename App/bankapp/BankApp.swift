import AppShell
import CoreCommandLine
import CoreDI
import CorePersistence
import DesignTokens
import FeatureKit
import Foundation
import ScriptUI
import SharedKernel
import TerminalUI
import WebUI

@main
enum BankApp {
  static func main() async {
    signal(SIGPIPE, SIG_IGN)
    do {
      try await run(Options(CommandLine.arguments.dropFirst(), environment: ProcessInfo.processInfo.environment))
    } catch {
      Streams.complain(String(describing: error), as: "bankapp")
      exit(2)
    }
  }

  @MainActor
  private static func run(_ options: Options) async throws {
    guard options.mode != .help else { return try Streams.show(Options.usage) }
    guard options.mode != .version else { return try Streams.show(Release.version + "\n") }
    guard options.mode != .tokens else { return try Streams.show(TokenFile.json() + "\n") }
    let services = Services(try Environment(options))
    let registry = try FeatureRegistry(Wiring(services: services).features)
    guard options.mode != .routes else {
      return try Streams.show(registry.entries.map { "\($0.feature.id)\t\($0.link)\n" }.joined())
    }

    let lock = try claim(services.environment.home)
    defer { withExtendedLifetime(lock) {} }
    let app = AppCoordinator(registry: registry, services: services)
    if let hint = try DevelopmentHint(options) { app.hint = { hint.text(for: $0, at: services.environment.time.now) } }
    let lifecycle = Lifecycle(services) { app.features.flatMap(\.feeds) }
    lifecycle.start()
    do { try await show(app, as: options) } catch {
      await lifecycle.stop()
      throw error
    }
    await lifecycle.stop()
  }

  /// One process at a time has a home, so two can neither corrupt it nor send one entry twice.
  private static func claim(_ home: Folder) throws(UsageError) -> FolderLock {
    let lock: FolderLock?
    do { lock = try FolderLock(home, patience: 10) } catch {
      throw UsageError("cannot write to \(home.path). Choose another folder with --home.")
    }
    guard let lock else {
      throw UsageError("another bankapp is using \(home.path). Close it, or choose another --home.")
    }
    return lock
  }

  @MainActor
  private static func show(_ app: AppCoordinator, as options: Options) async throws {
    #if !PRODUCTION
      if let port = options.webPort {
        let web = try WebApp(app, port: port, entropy: SystemEntropy())
        try Streams.show(web.address + "\n")
        while true { await SystemTime().sleep(seconds: withExtendedLifetime(web) { .days(1) }) }
      }
    #endif
    let driver = ScriptDriver(app: app, format: options.format)
    if let script = options.script { return try await StepLoop(driver: driver).run(script: script) }
    if Streams.isInteractive, await TerminalApp.run(app, usesColor: options.usesColor) { return }
    try Streams.show(driver.output)
    Streams.complain(
      """
      this is not a terminal that can show the app. Run it in one, or pass --script FILE, or --script - to read \
      steps from a pipe.
      """,
      as: "bankapp")
  }
}
