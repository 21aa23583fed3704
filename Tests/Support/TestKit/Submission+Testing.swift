import Forms
import Foundation
import Localization
import Operations
import Primitives

extension Submission {
  /// A submission that the bank carries out at once.
  public static func succeeding(with receipt: Receipt) -> Submission {
    Submission { _ in .done(receipt) }
  }
}

extension InputContext {
  /// American English, on 15 January 2027.
  public static var sample: InputContext {
    InputContext(locale: .standard, today: Day(.init(timeIntervalSince1970: 1_800_000_000)))
  }
}
