import Primitives

public enum PINPolicy {
  public static let length: Int = 4

  /// Whether the digits repeat or count, as in 1111, 1234 and 4321.
  public static func isEasyToGuess(_ pin: Secret) -> Bool {
    let digits = pin.exposed.compactMap(\.wholeNumberValue)
    let steps = Set(zip(digits.dropFirst(), digits).map(-))
    return steps.count <= 1 && steps.isSubset(of: [-1, 0, 1])
  }
}
