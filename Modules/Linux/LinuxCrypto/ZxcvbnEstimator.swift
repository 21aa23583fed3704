import CZxcvbn
import Foundation
import Primitives
import SessionModel

/// Estimates with zxcvbn-c. Its dictionaries are compiled into the library, so nothing is loaded at launch.
public struct ZxcvbnEstimator: StrengthEstimating {
  public init() {}

  public func bitsToGuess(_ secret: Secret, ownWords: [String]) -> Int {
    let copies = ownWords.compactMap { strdup($0) }
    defer {
      for copy in copies { free(copy) }
    }
    var dictionary: [UnsafePointer<CChar>?] = copies.map { UnsafePointer($0) }
    dictionary.append(nil)
    let bits = ZxcvbnMatch(secret.exposed, &dictionary, nil)
    return Int(exactly: bits.rounded(.down)) ?? 0
  }
}
