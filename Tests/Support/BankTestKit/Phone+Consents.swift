import CoreAssembly
import CoreBackend
import CoreTelemetry
import Operations
import Primitives
import Queries
import SandboxBank
import ServiceErrors

/// What Settings does with consents, for the tests that may not import it.
extension Phone {
  private enum ConsentKind: String {
    case consent
  }

  private struct ConsentChoice: Codable {
    let isGiven: Bool
  }

  private struct StoredConsent: Decodable {
    let id: String
    let isGiven: Bool
  }

  public static let consentKind: String = ConsentKind.consent.rawValue
  private static let consentFeed: Feed<StoredConsent> = Feed("consents", freshness: 3600)

  /// False in a bank from which Settings has been removed.
  public static var bankKeepsConsents: Bool { Bank.routes.contains("PUT /v1/consents/{id}") }

  /// What telemetry obeys, until the next launch.
  public var consents: ConsentSource {
    get { services.consents }
    set { services.consents = newValue }
  }

  public var traces: TraceExporter { services.traces }

  /// Makes telemetry obey the bank's consents until the next launch.
  /// - Parameter list: Where an ordinary bank serves them. By default they come from the change feed.
  public func provideConsents(from list: PagedList? = nil) {
    let name = Self.consentFeed.name
    let feed = list.map { Feed<StoredConsent>(name, freshness: 3600, from: $0, id: \.id) } ?? Self.consentFeed
    let stored = backend.list(feed)
    let edits = backend.edits(ConsentKind.consent, as: ConsentChoice.self)
    let isBeingWithdrawn: @MainActor (String) throws(ServiceError) -> Bool = { (purpose) throws(ServiceError) in
      let choices = try edits.read()?.value ?? []
      return choices.contains { $0.path.last == purpose && !$0.body.isGiven }
    }
    consents = ConsentSource(
      feeds: [feed.any],
      isGiven: { (purpose) throws(ServiceError) in
        guard try !isBeingWithdrawn(purpose), let cached = try stored.read(), !cached.isOutdated else { return false }
        return cached.value.contains { $0.id == purpose && $0.isGiven }
      },
      isBeingWithdrawn: isBeingWithdrawn
    )
  }

  public func setConsent(_ purpose: String, isGiven: Bool) -> Submission<Nothing> {
    let body = ConsentChoice(isGiven: isGiven)
    let label = OperationLabel(purpose)
    let write = Write<Nothing>(ConsentKind.consent, "PUT", ["consents", purpose], body: body, label: label)
      .changing(Self.consentFeed.name)
    return backend.submission(isGiven ? write : write.persistent())
  }

  public func bankHasConsent(_ purpose: String) throws -> Bool {
    try atBank(Self.consentFeed).contains { $0.id == purpose && $0.isGiven }
  }
}
