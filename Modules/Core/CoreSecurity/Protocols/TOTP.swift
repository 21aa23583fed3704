import Foundation
import SharedKernel

/// Time-based one-time codes (RFC 6238), with steps of 30 seconds.
public struct TOTP: SelfRedacting, Sendable {
  private let secret: Data
  private let algorithm: KeyedHash.Algorithm
  private let digits: Int

  public init?(base32 text: String, algorithm: KeyedHash.Algorithm = .sha1, digits: Int = 6) {
    guard let secret = Base32.decode(text), !secret.isEmpty else { return nil }
    self.secret = secret
    self.algorithm = algorithm
    self.digits = digits
  }

  public static func step(at instant: Date) -> Int64 { Int64(instant.timeIntervalSince1970 / 30) }

  public func code(step: Int64) -> String {
    let mac = [UInt8](KeyedHash(key: secret, algorithm: algorithm).of(withUnsafeBytes(of: step.bigEndian) { Data($0) }))
    let number = mac.dropFirst(Int((mac.last ?? 0) & 0x0F)).prefix(4).reduce(0) { $0 << 8 | Int($1) } & 0x7FFF_FFFF
    return String((String(repeating: "0", count: digits) + String(number)).suffix(digits))
  }
}

/// RFC 4648, with no padding.
public enum Base32 {
  private static let alphabet: [Character] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")

  public static func encode(_ data: Data) -> String {
    String(regroup(data.map(Int.init), from: 8, to: 5, padding: true).map { alphabet[$0] })
  }

  /// Takes any case, spaces and padding.
  public static func decode(_ text: String) -> Data? {
    let characters = text.withoutSpaces.uppercased().filter { $0 != "=" }
    let values = characters.compactMap(alphabet.firstIndex)
    return values.count == characters.count
      ? Data(regroup(values, from: 5, to: 8, padding: false).map(UInt8.init)) : nil
  }

  private static func regroup(_ values: [Int], from: Int, to: Int, padding: Bool) -> [Int] {
    var (result, buffer, count): ([Int], Int, Int) = ([], 0, 0)
    for value in values {
      (buffer, count) = ((buffer << from | value) & 0xFFFF, count + from)
      while count >= to {
        count -= to
        result.append((buffer >> count) & (1 << to - 1))
      }
    }
    return result + (padding && count > 0 ? [(buffer << (to - count)) & (1 << to - 1)] : [])
  }
}
