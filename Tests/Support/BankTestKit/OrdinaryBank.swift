import CoreHTTP
import Foundation
import Primitives
import SandboxBank

/// Makes the sandbox answer as an ordinary REST API does: it honours `Idempotency-Key` for a while, cannot be asked
/// about a key, and serves the demo customer's accounts, histories and consents as paged lists.
@MainActor
public final class OrdinaryBank {
  public static let keyLifetime: TimeInterval = .hours(24)

  /// Changes the response to a write that succeeded.
  public var rewriteSuccess: @MainActor (HTTPResponse) -> HTTPResponse = { $0 }
  public var hasChangeFeeds: Bool = true
  public var pageSize: Int = 4
  /// The feeds that writes have changed, which it does not tell the app.
  public private(set) var changedFeeds: Set<String> = []
  private let time: any TimeSource
  private var firstSeen: [String: Date] = [:]

  public init(time: any TimeSource) {
    self.time = time
  }

  /// Takes a request in, and returns the function that finishes it, as `Bank.receive` does.
  func receive(_ request: HTTPRequest, at bank: Bank) -> @MainActor () -> HTTPResponse {
    let path = Array(request.path.dropFirst())
    let asksAboutKey = path.first == "operations" && path.last != "step-up"
    if asksAboutKey || (path.first == "feeds" && !hasChangeFeeds) {
      return { HTTPResponse(404) }
    }
    if request.method == "GET", path.first == "accounts" || path == ["consents"] {
      return { [self] in page(request, account: path.dropFirst().first, at: bank) }
    }
    guard let key = request.headers["idempotency-key"] else { return bank.receive(request) }
    var write = request
    write.headers["idempotency-key"] = rememberedKey(for: key)
    let finish = bank.receive(write)
    return { [self] in
      var response = finish()
      changedFeeds.formUnion(response.list("changed-feeds"))
      response.headers["operation-result"] = nil
      response.headers["changed-feeds"] = nil
      return response.isSuccess ? rewriteSuccess(response) : response
    }
  }

  /// An hour after its lifetime, a key counts as one that the bank has never seen.
  private func rememberedKey(for key: String) -> String {
    let seenAt = firstSeen[key] ?? time.now
    firstSeen[key] = seenAt
    return time.now > seenAt + Self.keyLifetime + .hours(1) ? key + "-forgotten" : key
  }

  /// Accounts have a cursor in the body. A history is a bare array, newest first, with a relative link in a header.
  private func page(_ request: HTTPRequest, account: String?, at bank: Bank) -> HTTPResponse {
    let authorization = bank.respond(to: HTTPRequest("GET", "/v1/events", headers: request.headers))
    guard authorization.isSuccess else { return authorization }
    let feed = account.map { "transactions." + $0 } ?? request.path[1]
    guard let stored = try? bank.items(of: feed, for: "demo") else { return HTTPResponse(500) }

    let items = account == nil ? stored : stored.reversed()
    let start = request.query["from"].flatMap { Int($0) } ?? 0
    let next = start + pageSize < items.count ? start + pageSize : nil
    let array = "[" + items.dropFirst(start).prefix(pageSize).map(\.text).joined(separator: ",") + "]"
    guard account != nil else {
      let cursor = next.map { String($0) } ?? "null"
      return HTTPResponse(200, body: #"{"data":\#(array),"meta":{"next":\#(cursor)}}"#.data)
    }
    var response = HTTPResponse(200, body: array.data)
    response.headers["link"] = next.map { #"<?from=\#($0)>; rel="next""# }
    return response
  }
}
