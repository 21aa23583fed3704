import Foundation
import Synchronization

/// SplitMix64, so that sample data, a property test or a simulation can be replayed from its seed. Never for secrets.
public struct SeededGenerator: RandomNumberGenerator, Sendable {
  private var state: UInt64

  public init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

  public mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    return mixed ^ (mixed >> 31)
  }

  public mutating func number(below limit: Int) -> Int {
    Int.random(in: 0..<limit, using: &self)
  }

  public mutating func pick<Item>(_ items: [Item]) -> Item {
    items[number(below: items.count)]
  }
}

public final class SeededEntropy: Entropy {
  private let generator: Mutex<SeededGenerator>

  public init(seed: Int) { generator = Mutex(SeededGenerator(seed: seed)) }

  public func bytes(_ count: Int) -> Data {
    generator.withLock { $0.bytes(count) }
  }
}
