import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import Operations
import Primitives

/// The app's edits of a standing order, and those of a second device that race with them.
extension Simulation {
  private enum Kind: String {
    case reschedule
  }

  func editStandingOrder() async throws {
    phone.session.noteActivity()
    let seen = try secondDevice.standingOrder()
    // The form is open meanwhile.
    if happens(percent: 30) { try editOnSecondDevice() }

    orderCount += 1
    let word = "a\(orderCount)"
    trace("edits", word)
    secondDevice.wordsOfApp.append(word)
    let feed = SecondDevice.feed.name
    let body = seen.change(adding: word)
    let write = Write<Nothing>(Kind.reschedule, "PUT", [feed, seen.id], body: body, label: OperationLabel(word))
    let submission = phone.backend.submission(write.changing(feed).ifMatch(EntityTag(seen.etag)))
    try await send(Order(submission: submission.map { _ in }, name: word))
  }

  /// The second device may also come between two attempts at one edit.
  func race(with request: HTTPRequest) {
    if let authorization = request.headers["authorization"] { secondDevice.authorization = authorization }
    guard request.path.contains(SecondDevice.feed.name), happens(percent: 15) else { return }
    // A broken invariant stays broken, and the check after this action reports it.
    try? editOnSecondDevice()
  }

  private func editOnSecondDevice() throws {
    if try secondDevice.edit() { trace("edits on a second device", "") }
  }
}
