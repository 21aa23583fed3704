import CoreDiagnostics
import CorePlatform
import CoreStorage
import Foundation
import LinuxCrypto
import Primitives

extension Platform {
  /// Linux's adapters. Exports go to the current folder.
  /// - Parameter home: The app's folder, which keeps the vault and the last crash.
  public static func linux(home: Folder, transport: any HTTPTransport) -> Platform {
    let currentFolder = Folder(FileManager.default.currentDirectoryPath)
    let log = Log(time: SystemTime(), path: home[Log.fileName])
    return Platform(
      transport: transport,
      cryptography: OpenSSLCryptography(),
      secrets: SecretFile("vault.json", in: home, log: log),
      integrity: ProcessIntegrity(),
      exporter: FolderExporter(currentFolder),
      browser: LoopbackRedirect(),
      crashReporter: CrashReporter(folder: home)
    )
  }
}
