import Foundation

/// What the algorithms give for `message` under `key`. The signatures were made with throwaway keys.
enum KnownAnswers {
  static let message: Data = Data("abc".utf8)
  /// It is not zeros, which HMAC cannot tell from no key at all.
  static let key: Data = Data(1...32)
  static let associatedData: Data = Data("here".utf8)

  static let sha256: Data = bytes("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
  static let hmac: Data = bytes("a21b1f5d4cf4f73a4dd939750f7a066a7f98cc131cb16a6692759021cfab8181")
  /// With the salt "salt" and N = 16.
  static let scrypt: Data = bytes("06c238c9df178a2ae34a650aa1c638fd1a5c74ef810ed89e8feb25e142889b89")
  /// With `associatedData`.
  static let sealed: Data = bytes("65666768696a6b6c6d6e6f7027073f9769f177fe8f2ff8380f6ce08f744973")

  static let rsaModulus: Data = bytes(
    """
    c35542f5285b8f5715d697434c021804699471955d72c8da7988ebb1879688fd
    a740fab1b6de79e2f56265ae576b8aa232bdbdc55f3534103d53654f0f230820
    9c11b76b8d0fb1afddc2d55bcfb5c092e375c4ff00ce63af96158eeb54d9530f
    4e8d19afaf862cd86c0837ff9c4ad6ef6ff39a0a45bb5c6d0444beab1f860e13
    2919dc2e30c9817acbbe2f0162ccab2e804b1554b03a523542903c81b635e23d
    ae161c6a4de7294b3305299dea4cec8a1dd4336a01d6188279a6b16b73ac350c
    c1b11d18b56b3da88cd262d61f6314ee5d6fb032106cfdeb4d20c5382cc6a778
    6af3a40399eb6491515f3c06447c17ae3963a0eef36b3c0f57158db59feca273
    """)
  static let rsaExponent: Data = bytes("010001")
  static let rsaSignature: Data = bytes(
    """
    74c1a5fd3a3672b400086801bda695171e596af65b921dea976fc1efcaf024f7
    597d82dcde82dacd234238521518262094f66b6537582af48d04b9d4587c652a
    654b2e85a2ce3b6f78843469681f843100349d5a0c2b2f7bbbec24723de7eaf8
    b7a00fbece2e68942fe78b73adda7dbe32e0b158762627b9475c2e7643890748
    244d9b615b0bc5f22ad79f90aa88c20e723a9c90ee9bbf23bb31de34d8496f45
    e1232b72aa581d2ed9837a91735008687e83b6a0fd5f8c89f7e05485e443b57a
    7bb56e00ed21ea3ea6d79fef48097803bcaa769df2474442f588529e61e4ca13
    1d839f91a5491b3478f852fc2a997c8409f4a2c5953ef7759af80538d417daba
    """)

  static let p256X: Data = bytes("8eae4cc08fa11822965e2569328bac22b6b31d4f3dc390da0b03d2d5998ea437")
  static let p256Y: Data = bytes("bfc53e776fe5464c6dc825de9538dd5ab679cedf033f8e6cc94b7e4c2821605f")
  static let p256Signature: Data = bytes(
    """
    eafdeae70c8a81b77fde75b016acdcc82fe1d57b72f16406ad399a827e92f0f6
    f56ed8aba89a589a9119d60d871003511f59d744d1ab062a20c66c32e38cd534
    """)

  private static func bytes(_ hex: String) -> Data {
    let digits = hex.compactMap(\.hexDigitValue)
    let starts = stride(from: 0, to: digits.count, by: 2)
    return Data(starts.map { UInt8(digits[$0] << 4 | digits[$0 + 1]) })
  }
}
