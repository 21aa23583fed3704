import Foundation
import Localization
import Primitives

/// Reads a typed number above zero. What could be read two ways is refused, never guessed: Foundation's
/// `Decimal(string:)` takes "1,50" for 1 and "12abc" for 12.
public struct NumberReader {
  private let point: Character
  /// What may stand between groups of digits.
  private let separators: Set<Character>
  private let decimals: Int

  public init(locale: LocaleID, decimals: Int) {
    // Arabic separators become the Latin ones that mean the same, since people type either.
    let point = Self.latin(locale.foundation.decimalSeparator ?? ".").first ?? "."
    let group = Self.latin(locale.foundation.groupingSeparator ?? ",").first ?? " "
    self.point = point
    self.separators = Set([group, " "]).subtracting([point])
    self.decimals = decimals
  }

  /// The number, in units of its last allowed decimal.
  public func read(_ typed: String) throws(AmountError) -> Int64 {
    var text = Self.latin(typed.replacing("٫", with: String(point)))[...]
    guard !text.isEmpty else { throw .missing }
    let isNegative = text.hasPrefix("-")
    if isNegative || text.hasPrefix("+") { text = text.dropFirst() }
    text = try withoutDashForNoFraction(text)
    let isNumeric = text.allSatisfy { $0.isASCIIDigit || ".,' ".contains($0) }
    guard isNumeric, text.contains(where: \.isASCIIDigit) else { throw .notANumber }
    let parts = text.split(separator: point, omittingEmptySubsequences: false)
    let fraction = parts.count == 2 ? parts[1] : ""
    guard parts.count <= 2, fraction.allSatisfy(\.isASCIIDigit) else {
      throw .unclearSeparator(point: point)
    }
    let whole = try digits(ofWhole: parts[0])
    // Three places where fewer are allowed may be meant as thousands, so even "1.000" is not read as 1.
    let excess = fraction.dropFirst(decimals)
    let mayMeanThousands = !excess.isEmpty && fraction.count == 3
    guard excess.allSatisfy({ $0 == "0" }), !mayMeanThousands else {
      throw .tooManyDecimals(allowed: decimals)
    }
    let places = fraction.prefix(decimals)
    let plain = "0" + whole + (places.isEmpty ? "" : "." + places)
    guard let units = FixedPoint.parse(plain, decimals: decimals) else { throw .tooLarge }
    guard units > 0, !isNegative else { throw .notAboveZero }
    return units
  }

  /// A whole amount is often written `12,-`, `12.–` or `12:-`. The dash shows which mark is the point, so any mark will
  /// do after plain digits.
  private func withoutDashForNoFraction(_ text: Substring) throws(AmountError) -> Substring {
    guard let match = text.wholeMatch(of: /(.+)([.,:])-{1,2}/) else { return text }
    let whole = match.1
    let hasEarlierPoint = whole.contains(point) || whole.contains(match.2)
    let isClear = whole.allSatisfy(\.isASCIIDigit) || !hasEarlierPoint
    guard isClear else { throw .unclearSeparator(point: point) }
    return whole
  }

  /// Groups are of three digits, or of two before the last as in India.
  private func digits(ofWhole text: Substring) throws(AmountError) -> String {
    let groups = text.split(omittingEmptySubsequences: false) { !$0.isASCIIDigit }
    guard groups.count > 1 else { return String(text) }
    let marks = Set(text.filter { !$0.isASCIIDigit })
    let middle = Set(groups.dropFirst().dropLast().map(\.count))
    let hasOneSeparator = marks.count == 1 && marks.isSubset(of: separators)
    let startsWell = (1...3).contains(groups[0].count) && groups[0].first != "0"
    let isEvenlyGrouped = middle.isSubset(of: [3]) || middle == [2]
    guard hasOneSeparator, startsWell, isEvenlyGrouped, groups.last?.count == 3 else {
      throw .unclearSeparator(point: point)
    }
    return groups.joined()
  }

  private static func latin(_ text: String) -> String {
    let same: [Character: Character] = [
      "٫": ".", "٬": ",", "’": "'", "ʼ": "'", "−": "-", "–": "-", "—": "-", "‐": "-", "‑": "-",
    ]
    return String(text.normalizedForInput.map { same[$0] ?? $0 })
  }
}
