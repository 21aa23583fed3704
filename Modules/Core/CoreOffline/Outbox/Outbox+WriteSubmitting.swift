import CoreBackend
import Operations
import Primitives
import Queries
import ServiceErrors

extension Outbox: WriteSubmitting {
  public func submission<Receipt>(_ write: Write<Receipt>) -> Submission<Receipt> {
    WriteOperation(write, outbox: self).submission
  }

  public func edits<Body: Decodable>(ofKind kind: String, as type: Body.Type) -> LiveQuery<[Edit<Body>]> {
    LiveQuery(signals: [store.changed]) { [store] () throws(ServiceError) in
      var edits: [Edit<Body>] = []
      for entry in try store.entries() where entry.request.kind == kind && entry.overlaysCache {
        let edit = Edit<Body>(
          key: entry.key,
          path: entry.request.path,
          body: try decodeStored(entry.request.body),
          madeAt: entry.createdAt,
          isConfirmed: entry.state == .done,
          version: EntityTag(entry.request.ifMatch)
        )
        edits.append(edit)
      }
      return Cached(edits)
    }
  }
}
