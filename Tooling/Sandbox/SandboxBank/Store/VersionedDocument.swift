import CoreHTTP
import Foundation
import LinuxCrypto
import Primitives

/// A document that a customer edits, perhaps on two devices at once.
protocol VersionedDocument: Document {
  /// The field that tells clients its version. The store fills it in.
  var etag: String? { get set }
  /// All that an edit overwrites. A change to anything else, such as a card's freeze, is no conflict.
  var editedValues: [String?] { get }
}

extension VersionedDocument {
  func preparedForStorage() throws -> Self {
    var document = self
    document.etag = try version()
    return document
  }

  /// A hash and not a counter, so that a bank that is restored from a backup never gives two states one version.
  fileprivate func version() throws -> String {
    let hash = Digest.sha256(try JSON.encode(editedValues)).hex
    return "\"\(hash.prefix(16))\""
  }
}

extension APICall {
  /// Refuses an edit that was made from another version. A request with no `If-Match` passes.
  ///
  /// Call it once the body has been decoded, and before the other checks.
  func requireVersion(of document: some VersionedDocument) throws {
    guard let header = request.headers["if-match"] else { return }
    let accepted = header.split(separator: ",").map { String($0).trimmed }
    let version = try document.version()
    guard accepted == ["*"] || accepted.contains(version) else { throw Problem.editConflict }
  }
}

extension Problem {
  fileprivate static let editConflict: Problem = Problem(
    "edit_conflict", status: 412,
    en: "This has changed since you opened it. Refresh and edit it again.",
    de: "Das wurde seit dem Öffnen geändert. Aktualisieren Sie und bearbeiten Sie es erneut.",
    ar: "تغيّر هذا منذ أن فتحته. حدّث وعدّله من جديد.")
}
