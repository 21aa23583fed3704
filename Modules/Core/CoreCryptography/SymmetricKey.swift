import Foundation
import Primitives

/// 256 secret bits.
public struct SymmetricKey: SelfRedacting, Sendable {
  public let bytes: Data

  public init(_ bytes: Data) {
    self.bytes = bytes
  }
}
