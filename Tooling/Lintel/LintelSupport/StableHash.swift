extension Sequence<UInt8> {
  /// The 64-bit FNV-1a hash, which is the same in every run. It is not cryptographic.
  @inlinable package var stableHash: UInt64 {
    reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }

  /// The stable hash as a short text, which can be part of a file's name.
  @inlinable package var fingerprint: String { String(stableHash, radix: 36) }
}

extension String {
  /// Four digits of the text's 32-bit FNV-1a hash, to tell generated names apart.
  package var fourDigitHash: String {
    let hash = utf8.reduce(UInt32(2_166_136_261)) { hash, byte in
      (hash ^ UInt32(byte)) &* 16_777_619
    }
    return String(1000 + hash % 9000)
  }
}
