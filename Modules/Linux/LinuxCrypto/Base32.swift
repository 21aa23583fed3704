import Foundation
import Primitives

/// RFC 4648, with no padding.
public enum Base32 {
  private static let alphabet: [Character] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")

  public static func encode(_ data: Data) -> String {
    let values = regroup(data.map(Int.init), from: 8, to: 5, keepsRemainder: true)
    return String(values.map { alphabet[$0] })
  }

  /// Takes any case, spaces and padding.
  public static func decode(_ text: String) -> Data? {
    let characters = text.withoutSpaces.uppercased().filter { $0 != "=" }
    let values = characters.compactMap(alphabet.firstIndex)
    guard values.count == characters.count else { return nil }
    let bytes = regroup(values, from: 5, to: 8, keepsRemainder: false)
    return Data(bytes.map(UInt8.init))
  }

  /// Reads numbers of one width in bits as numbers of another.
  private static func regroup(_ values: [Int], from oldWidth: Int, to newWidth: Int, keepsRemainder: Bool) -> [Int] {
    let mask = 1 << newWidth - 1
    var result: [Int] = []
    var buffer = 0
    var bitCount = 0
    for value in values {
      buffer = (buffer << oldWidth | value) & 0xFFFF
      bitCount += oldWidth
      while bitCount >= newWidth {
        bitCount -= newWidth
        result.append((buffer >> bitCount) & mask)
      }
    }
    if keepsRemainder, bitCount > 0 {
      result.append((buffer << (newWidth - bitCount)) & mask)
    }
    return result
  }
}
