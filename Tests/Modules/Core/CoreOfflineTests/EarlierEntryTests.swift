import CoreBackend
import Foundation
import Operations
import Primitives
import Testing

@testable import CoreOffline

struct EarlierEntryTests {
  private enum Kind: String {
    case pay
  }

  @Test(arguments: [true, false], [true, false])
  func onlyAQueuedEntryWithAFigureIsALaterPayment(isQueued: Bool, hasFigure: Bool) {
    var label = OperationLabel()
    label.figure = hasFigure ? "400.00" : nil
    let write = Write<Nothing>(Kind.pay, "POST", ["payments"], label: label)
    let entry = OutboxEntry(isQueued ? write.queued(in: "account") : write, key: "key", at: Date())
    #expect(entry.inferredCompletion == (isQueued && hasFigure ? .scheduled : .carriedOut))
  }
}
