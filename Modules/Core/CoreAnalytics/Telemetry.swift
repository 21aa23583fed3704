import CoreLogging
import CoreNetworking
import CorePersistence
import Foundation
import SharedKernel

/// What the app tells the bank of itself. Every value is `Loggable`, so none names a person or an amount.
@MainActor
public final class Telemetry {
  public enum Purpose: String, Codable, Sendable {
    /// Security events, which need no consent.
    case audit
    /// Which screens are used.
    case analytics
    /// Crash reports.
    case diagnostics
  }

  private struct Event: Codable {
    /// Lets the bank drop an event that it gets twice.
    let id: String
    let purpose: Purpose
    let name: String
    let at: Date
    let fields: [String: String]
  }

  private struct Batch: Encodable {
    let events: [Event]
  }

  private static let capacity: Int = 200

  private let spool: PlainFile<[Event]>
  private let client: APIClient
  private let time: any TimeSource
  private let entropy: any Entropy
  private let consents: @MainActor (Purpose) -> Bool
  /// Events that rest on consent are never written to disk.
  private var optional: [Event] = []

  public init(
    folder: Folder, client: APIClient, time: any TimeSource, entropy: any Entropy,
    consents: @escaping @MainActor (Purpose) -> Bool
  ) {
    spool = PlainFile("audit.json", in: folder)
    self.client = client
    self.time = time
    self.entropy = entropy
    self.consents = consents
  }

  /// Without consent for its purpose, an event is not even kept.
  public func record(_ name: StaticString, for purpose: Purpose, _ fields: [String: any Loggable] = [:]) {
    guard purpose == .audit || consents(purpose) else { return }
    let event = Event(
      id: entropy.uuid(), purpose: purpose, name: name.description, at: time.now, fields: fields.mapValues(\.logText))
    if purpose == .audit {
      try? spool.save(((spool.value ?? []) + [event]).suffix(Self.capacity))
    } else {
      optional = (optional + [event]).suffix(Self.capacity)
    }
  }

  /// Returns whether nothing is left to send.
  @discardableResult
  public func flush() async -> Bool {
    optional.removeAll { !consents($0.purpose) }
    let events = (spool.value ?? []) + optional
    guard !events.isEmpty else { return true }
    let request = APIRequest("PUT", ["telemetry"], body: JSON.encode(Batch(events: events)), owner: .background)
    guard (try? await client.reply(to: request, as: Nothing.self)) != nil else { return false }
    let sent = Set(events.map(\.id))
    optional.removeAll { sent.contains($0.id) }
    if let spooled = spool.value { try? spool.save(spooled.filter { !sent.contains($0.id) }) }
    return true
  }

  public func forget() {
    optional = []
    try? spool.save(nil)
  }
}
