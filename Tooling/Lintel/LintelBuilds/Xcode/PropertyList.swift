import LintelSupport

/// A property list in the old style of project.pbxproj.
///
/// A large project has a million values, of which few are asked for. So they stay in one flat array, and a text
/// becomes a `String` only when it is read. This file has all of the reader's unsafe code.
final class PropertyList {
  enum Kind: UInt8 {
    case text, escapedText, array, dictionary
  }

  /// A text, or a collection that is followed by its members. A dictionary's keys and values alternate.
  struct Item {
    let kind: Kind
    let line: Int32
    /// For a text, where it stands in the bytes.
    let start: Int32
    /// For a text, the offset after it. For a collection, the index after its last member.
    var end: Int32
  }

  /// What its values point to. It is never changed once it has been read.
  fileprivate struct Storage {
    let file: String
    let bytes: UnsafeMutableBufferPointer<UInt8>
    let items: UnsafeMutableBufferPointer<Item>
  }

  private let storage: UnsafeMutablePointer<Storage>

  private init(bytes: [UInt8], items: [Item], file: String) {
    storage = .allocate(capacity: 1)
    storage.initialize(
      to: Storage(
        file: file,
        bytes: .allocate(capacity: bytes.count),
        items: .allocate(capacity: items.count)))
    _ = storage.pointee.bytes.initialize(fromContentsOf: bytes)
    _ = storage.pointee.items.initialize(fromContentsOf: items)
  }

  deinit {
    storage.pointee.bytes.deallocate()
    storage.pointee.items.deallocate()
    storage.deinitialize(count: 1).deallocate()
  }

  /// Parses a file, and lends its outermost value to `body`. No value may be kept after that.
  ///
  /// Values hold no reference to their list, since counting it from two threads costs more than all the reading.
  static func read<Output>(
    _ bytes: [UInt8],
    file: String,
    _ body: (PropertyValue) throws -> Output
  ) throws -> Output {
    let encoding = TextFile.Encoding(of: bytes)
    let utf8 = encoding == .utf8 ? bytes : encoding.utf8(from: bytes)
    let list: PropertyList
    do {
      let items = try PropertyListParser.items(of: utf8, file: file)
      list = PropertyList(bytes: utf8, items: items, file: file)
    } catch {
      throw Failure.mergeConflict(in: utf8, of: file) ?? error
    }
    let root = PropertyValue(storage: list.storage, index: 0)
    return try withExtendedLifetime(list) { try body(root) }
  }
}

/// One value of a property list.
struct PropertyValue: @unchecked Sendable {
  fileprivate let storage: UnsafePointer<PropertyList.Storage>
  /// Its position in the flat array, which identifies it within its list.
  let index: Int

  var location: Location { Location(storage.pointee.file, line: Int(item.line)) }

  var text: String? {
    switch item.kind {
    case .text: String(decoding: spelling, as: UTF8.self)
    case .escapedText: Self.unescape(spelling)
    case .array, .dictionary: nil
    }
  }

  /// A number that stands for the text, for looking an object up by its id without making a `String`.
  var hash: UInt64 {
    item.kind == .text || item.kind == .escapedText ? spelling.stableHash : 0
  }

  /// The members of an array.
  var elements: [PropertyValue] { item.kind == .array ? members : [] }

  var pairs: [(key: PropertyValue, value: PropertyValue)] {
    let members = item.kind == .dictionary ? members : []
    let keyIndices = stride(from: 0, to: members.count - 1, by: 2)
    return keyIndices.map { (members[$0], members[$0 + 1]) }
  }

  subscript(key: StaticString) -> PropertyValue? { value { $0.equals(key) } }

  @inline(__always)
  private func value(where isKey: (PropertyValue) -> Bool) -> PropertyValue? {
    guard item.kind == .dictionary else { return nil }
    var cursor = index + 1
    while cursor < item.end {
      if isKey(PropertyValue(storage: storage, index: cursor)) {
        return PropertyValue(storage: storage, index: cursor + 1)
      }
      cursor = after(cursor + 1)
    }
    return nil
  }

  func equals(_ text: StaticString) -> Bool {
    let length = text.utf8CodeUnitCount
    guard item.kind == .text, item.end - item.start == length else { return false }
    let expected = UnsafeBufferPointer(start: text.utf8Start, count: length)
    return spelling.elementsEqual(expected)
  }

  private var item: PropertyList.Item { storage.pointee.items[index] }
  private var spelling: UnsafeBufferPointer<UInt8> {
    let range = Int(item.start)..<Int(item.end)
    return UnsafeBufferPointer(rebasing: storage.pointee.bytes[range])
  }

  private var members: [PropertyValue] {
    var members: [PropertyValue] = []
    var cursor = index + 1
    while cursor < item.end {
      members.append(PropertyValue(storage: storage, index: cursor))
      cursor = after(cursor)
    }
    return members
  }

  private func after(_ index: Int) -> Int {
    let item = storage.pointee.items[index]
    let isCollection = item.kind == .array || item.kind == .dictionary
    return isCollection ? Int(item.end) : index + 1
  }

  /// Whether this is a build setting's name, which may have conditions after it, such as `[sdk=iphoneos*]`.
  func isKey(ofSetting name: String) -> Bool {
    let bytes = spelling
    let length = name.utf8.count
    guard bytes.count >= length else { return false }
    let endsAfterName = bytes.count == length || bytes[length] == UInt8(ascii: "[")
    return endsAfterName && bytes.starts(with: name.utf8)
  }

  /// Resolves backslash escapes. `\U` gives one UTF-16 code unit, so two of them may form one character.
  private static func unescape(_ bytes: UnsafeBufferPointer<UInt8>) -> String {
    var rest = String(decoding: bytes, as: UTF8.self).utf16[...]
    var units: [UInt16] = []
    while let unit = rest.popFirst() {
      guard unit == UInt8(ascii: "\\"), let escaped = rest.popFirst() else {
        units.append(unit)
        continue
      }
      let isUnicode = escaped == UInt8(ascii: "U")
      let digits = isUnicode ? String(decoding: rest.prefix(4), as: UTF16.self) : ""
      if let code = UInt16(digits, radix: 16) {
        units.append(code)
        rest = rest.dropFirst(4)
      } else if escaped == UInt8(ascii: "n") {
        units.append(UInt16(UInt8.newline))
      } else if escaped == UInt8(ascii: "t") {
        units.append(UInt16(UInt8(ascii: "\t")))
      } else {
        units.append(escaped)
      }
    }
    return String(decoding: units, as: UTF16.self)
  }
}
