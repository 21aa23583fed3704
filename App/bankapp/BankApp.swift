import AppShell
import FeatureKit
import Foundation
import ScriptUI

@main
enum BankApp {
  static func main() async {
    do {
      try await run(Options(Array(CommandLine.arguments.dropFirst()), environment: ProcessInfo.processInfo.environment))
    } catch {
      Streams.complain(String(describing: error))
      exit(2)
    }
  }

  @MainActor
  private static func run(_ options: Options) async throws {
    guard options.mode != .help else { return try Streams.show(Options.usage) }
    let registry = try FeatureRegistry(Wiring().features)
    guard options.mode != .routes else {
      return try Streams.show(registry.entries.map { "\($0.feature.id)\t\($0.link)\n" }.joined())
    }

    let flags = try options.profile.map(Profile.read)?.flags
    let app = AppCoordinator(registry: registry, locale: options.locale) { flags?[$0] }
    let loop = StepLoop(driver: ScriptDriver(app: app, format: options.format))
    if let script = options.script {
      try await loop.run(script: script)
    } else if Streams.isInteractive {
      try await loop.converse()
    } else {
      try Streams.show(loop.driver.output)
      Streams.complain(
        "this is not a terminal, so that is all. Pass --script FILE, or --script - to read steps from a pipe.")
    }
  }
}
