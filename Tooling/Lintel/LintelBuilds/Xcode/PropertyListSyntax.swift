/// The punctuation of a project file. Xcode's two formats differ in little else: both have comments, either kind of
/// quotes, keys with no quotes, and a comma after the last item.
struct PropertyListSyntax: Sendable {
  /// The old style of property list, as in project.pbxproj.
  static let openStep: PropertyListSyntax = PropertyListSyntax(
    isJSON: false, afterKey: "=", afterPair: ";", arrayStart: "(", arrayEnd: ")",
    isBare: bareBytes(without: "\"'(),;<=>{}"))

  /// JSON5, as in project.xcproj.
  static let json: PropertyListSyntax = PropertyListSyntax(
    isJSON: true, afterKey: ":", afterPair: ",", arrayStart: "[", arrayEnd: "]",
    isBare: bareBytes(without: "\"'(),/:;<=>[]{}"))

  let isJSON: Bool
  let afterKey: Unicode.Scalar
  let afterPair: Unicode.Scalar
  let arrayStart: Unicode.Scalar
  let arrayEnd: Unicode.Scalar
  /// For each byte, whether it may stand in a text without quotes.
  let isBare: [Bool]

  private static func bareBytes(without reserved: String) -> [Bool] {
    (0...UInt8.max).map { $0 > 0x20 && !reserved.utf8.contains($0) }
  }
}
