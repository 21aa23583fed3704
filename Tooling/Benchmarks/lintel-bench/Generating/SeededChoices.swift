import LintelSupport

/// Choices that look random, and are the same in every run.
struct SeededChoices {
  private var state: UInt64

  init(seed: String) { state = seed.utf8.stableHash }

  mutating func number(below limit: Int) -> Int {
    // Knuth's linear congruential generator, whose high bits are the good ones.
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % limit
  }

  /// One of the options, which must not be empty.
  mutating func pick<Option>(_ options: [Option]) -> Option {
    options[number(below: options.count)]
  }
}
