import CoreAPI
import CoreAssembly
import CoreOffline
import FeatureInterface
import Foundation
import Localization
import Primitives
import Queries
import ServiceErrors

/// What a feature's screens get from the app's services.
extension AppCoordinator: ScreenHost {
  public var locale: LocaleID { services.locale }
  public var now: Date { services.environment.time.now }
  public var timeZone: TimeZone { services.environment.timeZone }
  public var network: NetworkState { services.client.monitor.state }
  public var isConnectionUntrusted: Bool { services.client.monitor.isUntrusted }
  public var work: BackgroundWork { services.work }

  public func canGo(to destination: Destination) -> Bool {
    enabledFeatures.contains(destination)
  }

  public func ask(_ question: Question) {
    prompts.question = question
  }

  public func probeNetwork() async {
    await services.flags.refresh(retry: .userInitiated)
  }

  public func title(ofOperation kind: String) -> String {
    let title = enabledFeatures.registry.operation(kind)?.title(locale)
    return title ?? ShellStrings(locale: locale).otherOperation
  }
}
