extension String {
  /// The text with `%XX` escapes for everything but ASCII letters, digits, `-._~` and the given characters.
  ///
  /// `URLComponents` never escapes `+`, and `addingPercentEncoding` needs all of Foundation, which is slow to load.
  package func percentEncoded(keeping allowed: String) -> String {
    escaping { scalar in
      let isLetter = scalar.isASCII && scalar.properties.isAlphabetic
      if isLetter || "0123456789-._~".unicodeScalars.contains(scalar) { return nil }
      return allowed.unicodeScalars.contains(scalar) ? nil : scalar.percentEscapes
    }
  }
}

extension Unicode.Scalar {
  /// A `%XX` escape for each of its UTF-8 bytes.
  package var percentEscapes: String {
    let digits = utf8.map { String($0, radix: 16, uppercase: true) }
    return digits.map { ($0.count == 1 ? "%0" : "%") + $0 }.joined()
  }
}
