// The released API, which includes Linux's crash reporter.

import CoreAPI
import CoreStorage
@_exported import CoreTelemetry
@_exported import LinuxDevice
import Primitives

extension Telemetry {
  public convenience init(
    folder: Folder,
    client: APIClient,
    time: any TimeSource,
    entropy: any Entropy,
    consents: @escaping @MainActor (Purpose) -> Bool
  ) {
    self.init(folder: folder, client: client, time: time, entropy: entropy, log: client.log, hasConsent: consents)
  }
}

extension CrashReporter {
  @MainActor
  public func report(to telemetry: Telemetry) async {
    await telemetry.reportLastCrash(from: self)
  }
}
