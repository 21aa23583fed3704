import AppShell
import BankComposition
import CoreAssembly
import CoreCommandLine
import CoreStorage
import CoreTelemetry
import DesignTokens
import FeatureInterface
import Foundation
import Localization
import Primitives
import ScriptUI
import TerminalUI
import WebUI

/// The app on Linux: `BankComposition`, Linux's adapters, and a renderer.
@main
enum BankApp {
  static func main() async {
    signal(SIGPIPE, SIG_IGN)
    #if PRODUCTION
      // libcurl reads it when it is first used, and would write every TLS session's keys to that file.
      unsetenv("SSLKEYLOGFILE")
    #endif
    do {
      let arguments = CommandLine.arguments.dropFirst()
      let variables = ProcessInfo.processInfo.environment
      let options = try Options(arguments, environment: variables)
      try await run(options)
    } catch {
      Streams.complain(String(describing: error), as: "bankapp")
      exit(2)
    }
  }

  @MainActor
  private static func run(_ options: Options) async throws {
    switch options.mode {
    case .help: try Streams.show(Options.usage)
    case .version: try Streams.show(Release.version + "\n")
    case .tokens: try Streams.show(TokenFile.json() + "\n")
    case .routes: try printRoutes(options)
    case .run: try await launch(options)
    }
  }

  @MainActor
  private static func printRoutes(_ options: Options) throws {
    let services = Services(environment: try Environment(options))
    let registry = try BankApplication.makeRegistry(services: services)
    let lines = registry.entries.map { "\($0.feature.id)\t\($0.link)\n" }
    try Streams.show(lines.joined())
  }

  @MainActor
  private static func launch(_ options: Options) async throws {
    let environment = try Environment(options)
    let lock = try lock(environment.home)
    defer { withExtendedLifetime(lock) {} }

    let hint = try DevelopmentHint(options)
    let application = try BankApplication(environment) { screen in
      hint?.text(for: screen, at: environment.time.now)
    }
    application.lifecycle.start()
    do {
      try await render(application, options: options)
    } catch {
      await application.lifecycle.stop()
      throw error
    }
    await application.lifecycle.stop()
  }

  /// Only one process at a time uses a data directory, so two can neither corrupt it nor send one entry twice.
  private static func lock(_ home: Folder) throws(UsageError) -> FolderLock {
    let lock: FolderLock?
    do {
      lock = try FolderLock(home, timeout: 10)
    } catch {
      throw UsageError("cannot write to \(home.path). Choose another folder with --home.")
    }
    guard let lock else {
      throw UsageError("another bankapp is using \(home.path). Close it, or choose another --home.")
    }
    return lock
  }

  @MainActor
  private static func render(_ application: BankApplication, options: Options) async throws {
    let app = application.coordinator
    let driver = ScriptDriver(app: app, format: options.format)
    if let start = options.start {
      let silentRunner = ScriptRunner(driver: driver, printsScreens: false)
      try await silentRunner.run(script: start)
    }
    #if !PRODUCTION
      if let port = options.webPort {
        let web = try WebApp(app, port: port, entropy: SystemEntropy())
        defer { withExtendedLifetime(web) {} }
        StopSignal.install()
        try Streams.show(web.address + "\n")
        // It serves until the process is stopped, and then waits for nothing but its last spans.
        await StopSignal.wait { await application.services.traces.finish() }
      }
    #endif
    if let script = options.script {
      try await ScriptRunner(driver: driver).run(script: script)
      return
    }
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
