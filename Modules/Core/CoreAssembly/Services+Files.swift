import CoreDiagnostics
import CoreOffline
import CoreStorage
import CoreTelemetry
import ServiceErrors

extension Services {
  /// Closes the app's files to other users. A file that is not named here becomes private when it is first read.
  func makeFilesPrivate() {
    for name in [Log.fileName, Telemetry.fileName] + featureFiles {
      environment.home.makePrivate(name)
    }
    do {
      try stores.makePrivate()
    } catch {
      log.recordFailure(of: "files.protect", error)
    }
  }
}
