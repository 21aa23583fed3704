extension String {
  package var isASCII: Bool { utf8.allSatisfy { $0 < 0x80 } }

  /// The text in Unicode's composed form, NFC. A Mac often stores the `é` of a file's name as `e` and an accent.
  ///
  /// Comparing strings needs none of this. It is for code that reads their bytes or scalars.
  package var composed: String {
    if isASCII { return self }
    // `precomposedStringWithCanonicalMapping` is not in FoundationEssentials. This is the standard library's own.
    return String(decoding: _nfcCodeUnits, as: UTF8.self)
  }
}
