import Branding
import Foundation
import Primitives

/// Estimates how hard a password or passcode is to guess. An adapter takes the estimate from a library such as zxcvbn.
public protocol StrengthEstimating: Sendable {
  /// The base-2 logarithm of the number of guesses that the secret would take.
  ///
  /// Every text is printable ASCII of at most 100 characters. It is called at each unlock, so it must be quick.
  /// - Parameter ownWords: Words that a guesser would try first, in any letter case.
  func bitsToGuess(_ secret: Secret, ownWords: [String]) -> Int
}

extension StrengthEstimating {
  /// Just over 10^8 guesses, which is a score of 3 in zxcvbn and more than any eight digits have.
  private static var fewestBits: Int { 27 }
  /// The most that spaces and punctuation add to a secret, since `1-2-3-4-5` is hardly better than `12345`.
  private static var bitsOfSeparators: Int { 12 }

  /// The one rule for every password and passcode, in the app and in the sandbox.
  /// - Parameter ownWords: What is known of the customer, such as their username. The bank's name is added here.
  public func isEasyToGuess(_ secret: Secret, ownWords: [String]) -> Bool {
    let words = (ownWords + wordsOfTheApp).flatMap(\.formsToGuess)
    let typed = secret.exposed.foldedToASCII
    let asTyped = bitsToGuess(Secret(typed), ownWords: words)
    let joined = bitsToGuess(Secret(typed.pieces.joined()), ownWords: words)
    return min(asTyped, joined + Self.bitsOfSeparators) < Self.fewestBits
  }

  /// The bank's name and the words for "password" in each language, which an English dictionary lacks.
  private var wordsOfTheApp: [String] {
    let obviousWords = SessionModelStrings.languages.map { language in
      SessionModelStrings(locale: Locale(identifier: language)).obviousWords
    }
    return [Brand.name] + Array(Brand.translatedNames.values) + obviousWords
  }
}

extension String {
  /// The start of the text, with one printable ASCII character for each of its own.
  ///
  /// An estimator reads bytes, so it would take `pässwörd` or `١٢٣٤٥٦٧٨` for a long run of rare symbols.
  fileprivate var foldedToASCII: String {
    let longest = 100
    let start = String(prefix(longest))
    let scalars = start.decomposedStringWithCompatibilityMapping.normalizedForInput.unicodeScalars
    let withoutAccents = scalars.filter { $0.properties.generalCategory != .nonspacingMark }
    return String(withoutAccents.prefix(longest).map(\.asciiStandIn))
  }

  /// Its runs of letters and digits.
  fileprivate var pieces: [String] {
    split { !$0.isLetter && !$0.isNumber }.map(String.init)
  }

  /// `Lintel Bank` gives itself, `LintelBank`, `Lintel` and `Bank`.
  fileprivate var formsToGuess: [String] {
    let whole = foldedToASCII
    let forms = [whole, whole.pieces.joined()] + whole.pieces
    return forms.filter { $0.count >= 3 }
  }
}

extension Unicode.Scalar {
  /// Itself if it is printable ASCII, or else a letter. Repeats and runs in another alphabet stay repeats and runs.
  fileprivate var asciiStandIn: Character {
    if (0x20...0x7E).contains(value) { return Character(self) }
    let letter = UInt8(ascii: "a") + UInt8(value % 26)
    return Character(Unicode.Scalar(letter))
  }
}
