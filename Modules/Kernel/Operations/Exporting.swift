import Foundation
import ServiceErrors

/// Saves a document where the customer can take it away. It is not encrypted, so it never goes in the app's own
/// storage.
public protocol Exporting: Sendable {
  /// Never overwrites. Returns where the document went.
  func export(_ document: Data, named name: String) throws(ServiceError) -> String
  /// For a document that may be too large for memory. By default the parts are gathered, and given to `export`.
  func beginExport(named name: String) throws(ServiceError) -> any ExportWriting
  /// Removes whatever a killed export may have left. It is called at launch and at sign-out, and by default does
  /// nothing.
  func removeUnfinishedExports()
}

/// A document that is being exported in parts. One that is deallocated or killed before `finish` leaves nothing behind.
public protocol ExportWriting: AnyObject {
  func append(_ part: Data) throws(ServiceError)
  /// Never overwrites. Returns where the document went.
  func finish() throws(ServiceError) -> String
}

extension Exporting {
  public func beginExport(named name: String) throws(ServiceError) -> any ExportWriting {
    GatheredExport(name: name, exporter: self)
  }

  public func removeUnfinishedExports() {}
}

private final class GatheredExport: ExportWriting {
  private let name: String
  private let exporter: any Exporting
  private var document: Data = Data()

  init(name: String, exporter: any Exporting) {
    self.name = name
    self.exporter = exporter
  }

  func append(_ part: Data) {
    document.append(part)
  }

  func finish() throws(ServiceError) -> String {
    try exporter.export(document, named: name)
  }
}
