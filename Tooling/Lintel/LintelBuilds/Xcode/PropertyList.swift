import LintelSupport

/// A property list in the old style of project.pbxproj.
///
/// A large project has a million values, of which few are asked for. So they stay in one flat array, and a text
/// becomes a `String` only when it is read.
final class PropertyList: Sendable {
  enum Kind: UInt8 {
    case text, escapedText, array, dictionary
  }

  /// A text, or a collection that is followed by its members. A dictionary's keys and values take turns.
  struct Item {
    let kind: Kind
    let line: Int32
    /// For a text, where it stands in the bytes.
    let start: Int32
    /// For a text, the offset after it. For a collection, the index after its last member.
    var end: Int32
  }

  let file: String
  fileprivate let bytes: [UInt8]
  fileprivate let items: [Item]

  init(bytes: [UInt8], file: String) throws {
    let encoding = TextFile.Encoding(of: bytes)
    self.file = file
    self.bytes = encoding == .utf8 ? bytes : encoding.utf8(from: bytes)
    do {
      items = try PropertyListParser.items(of: self.bytes, file: file)
    } catch {
      throw Failure.mergeConflict(in: self.bytes, of: file) ?? error
    }
  }

  var root: PropertyValue { PropertyValue(list: self, index: 0) }
}

/// One value of a property list.
struct PropertyValue: Sendable {
  fileprivate let list: PropertyList
  /// Tells it from every other value of its list.
  let index: Int

  var location: Location { Location(list.file, line: Int(item.line)) }

  var text: String? {
    switch item.kind {
    case .text: String(decoding: spelling, as: UTF8.self)
    case .escapedText: Self.unescape(spelling)
    case .array, .dictionary: nil
    }
  }

  /// A number that stands for the text, for looking an object up by its id without making a `String`.
  var hash: UInt64 { item.kind == .text || item.kind == .escapedText ? spelling.stableHash : 0 }

  /// The members of an array.
  var elements: [PropertyValue] { item.kind == .array ? members : [] }

  var pairs: [(key: PropertyValue, value: PropertyValue)] {
    let members = item.kind == .dictionary ? members : []
    return stride(from: 0, to: members.count - 1, by: 2).map { (members[$0], members[$0 + 1]) }
  }

  subscript(key: String) -> PropertyValue? {
    guard item.kind == .dictionary else { return nil }
    var cursor = index + 1
    while cursor < item.end {
      if PropertyValue(list: list, index: cursor).equals(key) { return PropertyValue(list: list, index: cursor + 1) }
      cursor = after(cursor + 1)
    }
    return nil
  }

  func equals(_ text: String) -> Bool {
    item.kind == .text && item.end - item.start == text.utf8.count && spelling.elementsEqual(text.utf8)
  }

  private var item: PropertyList.Item { list.items[index] }
  private var spelling: ArraySlice<UInt8> { list.bytes[Int(item.start)..<Int(item.end)] }

  private var members: [PropertyValue] {
    var members: [PropertyValue] = []
    var cursor = index + 1
    while cursor < item.end {
      members.append(PropertyValue(list: list, index: cursor))
      cursor = after(cursor)
    }
    return members
  }

  private func after(_ index: Int) -> Int {
    let item = list.items[index]
    return item.kind == .array || item.kind == .dictionary ? Int(item.end) : index + 1
  }

  private static func unescape(_ bytes: ArraySlice<UInt8>) -> String {
    var rest = String(decoding: bytes, as: UTF8.self).utf16[...]
    var units: [UInt16] = []
    while let unit = rest.popFirst() {
      guard unit == 0x5C, let escaped = rest.popFirst() else {
        units.append(unit)
        continue
      }
      if escaped == 0x55, let code = UInt16(String(decoding: rest.prefix(4), as: UTF16.self), radix: 16) {
        units.append(code)
        rest = rest.dropFirst(4)
      } else {
        units.append(escaped == 0x6E ? 0x0A : escaped == 0x74 ? 0x09 : escaped)
      }
    }
    return String(decoding: units, as: UTF16.self)
  }
}
