import Primitives
import SessionModel

/// Checks a `StrengthEstimating` adapter, through the rule that the app applies to its estimates.
public enum StrengthEstimatingSuite {
  private static let easySecrets: [(kind: String, examples: [String])] = [
    ("a common password", ["password", "iloveyou123", "P@ssw0rd1234"]),
    ("a sequence", ["12345678", "abcdefghijkl", "1-2-3-4-5-6-7-8"]),
    ("a row of the keyboard", ["qwertyuiop", "asdfghjkl"]),
    ("a date", ["19850412", "12.04.1985"]),
    ("a repeat", ["aaaaaaaaaaaa", String(repeating: "password", count: 10_000)]),
    ("an easy secret that is not ASCII", ["pässwörd", "١٢٣٤٥٦٧٨", "ｐａｓｓｗｏｒｄ", "😀😀😀😀😀😀😀😀"]),
  ]
  private static let hardSecrets: [String] = [
    "correct horse battery staple", "violet-harbour-91", "xk3j9qpw", "حصان بنفسجي في الميناء",
  ]

  public static func run(on estimator: any StrengthEstimating) throws {
    for (kind, examples) in easySecrets {
      let areEasy = examples.allSatisfy { estimator.isEasyToGuess(Secret($0), ownWords: []) }
      try require(areEasy, "find \(kind) easy to guess")
    }
    for secret in hardSecrets {
      let isEasy = estimator.isEasyToGuess(Secret(secret), ownWords: [])
      try require(!isEasy, "find `\(secret)` hard to guess")
    }
    let knowsOwnWords = estimator.isEasyToGuess(Secret("Xk3j9qpw1"), ownWords: ["xk3j9qpw"])
    try require(knowsOwnWords, "try the customer's own words, in any letter case")
  }
}
