import Queries
import ServiceErrors

extension Backend {
  /// A reply that a screen shows and that is never stored. It is held in memory for as long as the query is.
  public func uncached<Reply: Decodable>(_ path: [String]) -> LiveQuery<Reply> {
    var reply: Reply?
    return LiveQuery { _ in
      do throws(ServiceError) {
        reply = try await fetch(path) as Reply
        return nil
      } catch {
        return error
      }
    } read: {
      reply.map { Cached($0) }
    }
  }
}
