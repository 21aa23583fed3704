import LintelSupport

/// The dictionaries, arrays and texts of a project file, in either of Xcode's formats.
///
/// A large project has a million values, of which few are asked for. So they stay in one flat array, and a text
/// becomes a `String` only when it is read. This file has all of the reader's unsafe code.
struct PropertyList {
  enum Kind: UInt8 {
    case text, escapedText, array, dictionary
    /// JSON's null, and its numbers and booleans.
    case null, literal
  }

  /// A text, or a collection that is followed by its members. A dictionary's keys and values alternate.
  struct Item {
    let kind: Kind
    let line: Int32
    /// Where it stands in the bytes. A text starts after its quote.
    let start: Int32
    /// For a text, the offset after it. For a collection, the index after its last member.
    var end: Int32
  }

  fileprivate let file: String
  fileprivate let syntax: PropertyListSyntax
  fileprivate let bytes: UnsafeBufferPointer<UInt8>
  fileprivate let items: UnsafeBufferPointer<Item>

  /// Parses a file, and lends its outermost value to `body`. No value may be kept after that.
  ///
  /// Values hold no reference to their list, since counting it from two threads costs more than all the reading.
  static func read<Output>(
    _ bytes: [UInt8],
    file: String,
    syntax: PropertyListSyntax,
    _ body: (PropertyValue) throws -> Output
  ) throws -> Output {
    let encoding = TextFile.Encoding(of: bytes)
    let utf8 = encoding == .utf8 ? bytes : encoding.utf8(from: bytes)
    let items: [Item]
    do {
      items = try PropertyListParser.items(of: utf8, file: file, syntax: syntax)
    } catch {
      throw Failure.mergeConflict(in: utf8, of: file) ?? error
    }
    return try utf8.withUnsafeBufferPointer { bytes in
      try items.withUnsafeBufferPointer { items in
        let list = PropertyList(file: file, syntax: syntax, bytes: bytes, items: items)
        return try withUnsafePointer(to: list) { try body(PropertyValue(list: $0, index: 0)) }
      }
    }
  }
}

/// One value of a property list.
struct PropertyValue: @unchecked Sendable {
  typealias Pair = (key: PropertyValue, value: PropertyValue)

  /// The keys and values of a dictionary.
  struct Pairs: Sequence, IteratorProtocol {
    fileprivate var key: PropertyValue
    fileprivate let end: Int

    @inline(__always)
    mutating func next() -> Pair? {
      guard key.index < end else { return nil }
      let pair = (key, key.value(at: key.index + 1))
      key = pair.1.following
      return pair
    }
  }

  fileprivate let list: UnsafePointer<PropertyList>
  /// Its position in the flat array, which identifies it within its list.
  let index: Int

  var kind: PropertyList.Kind { item.kind }
  var location: Location { Location(list.pointee.file, line: Int(item.line)) }
  var offset: Int { Int(item.start) }
  /// The offsets of a text, without its quotes. Nil for a collection.
  var textRange: Range<Int>? { isCollection ? nil : offset..<Int(item.end) }

  var text: String? {
    switch item.kind {
    case .text: String(decoding: spelling, as: UTF8.self)
    case .escapedText: list.pointee.syntax.unescape(String(decoding: spelling, as: UTF8.self))
    case .array, .dictionary, .null, .literal: nil
    }
  }

  /// A number or a boolean of JSON, as it is written.
  var literal: String? {
    item.kind == .literal ? String(decoding: spelling, as: UTF8.self) : nil
  }

  /// The members of an array.
  var elements: [PropertyValue] {
    guard item.kind == .array else { return [] }
    var elements: [PropertyValue] = []
    var element = value(at: index + 1)
    while element.index < item.end {
      elements.append(element)
      element = element.following
    }
    return elements
  }

  var pairs: Pairs {
    Pairs(key: value(at: index + 1), end: item.kind == .dictionary ? Int(item.end) : 0)
  }

  /// The value of a key. A null counts as no value.
  @inline(__always)
  subscript(key: StaticString) -> PropertyValue? {
    for pair in pairs where pair.key.equals(key) {
      return pair.value.kind == .null ? nil : pair.value
    }
    return nil
  }

  /// Another value of the same list, by its `index`.
  func value(at index: Int) -> PropertyValue { PropertyValue(list: list, index: index) }

  @inline(__always)
  func equals(_ expected: StaticString) -> Bool {
    guard item.kind == .text else { return equalsOnceUnescaped(expected) }
    let length = expected.utf8CodeUnitCount
    guard item.end &- item.start == length else { return false }
    return Self.areEqual(spelling, UnsafeBufferPointer(start: expected.utf8Start, count: length))
  }

  /// Whether this is a build setting's name, which may have conditions after it, such as `[sdk=iphoneos*]`.
  func isKey(ofSetting name: String) -> Bool {
    let bytes = spelling
    let length = name.utf8.count
    guard bytes.count >= length else { return false }
    let endsAfterName = bytes.count == length || bytes[length] == UInt8(ascii: "[")
    return endsAfterName && bytes.starts(with: name.utf8)
  }

  /// Whether two texts are written alike. With `hash`, it finds an object by its id without making a `String`.
  func isSpelledLike(_ other: PropertyValue) -> Bool { Self.areEqual(spelling, other.spelling) }

  var hash: UInt64 {
    let bytes = spelling
    return stride(from: 0, to: bytes.count, by: 8).reduce(0) { hash, offset in
      let mixed = (hash ^ Self.word(of: bytes, at: offset)) &* 0x9E37_79B9_7F4A_7C15
      return mixed ^ (mixed >> 32)
    }
  }

  @inline(never)
  private func equalsOnceUnescaped(_ expected: StaticString) -> Bool { text == expected.description }

  @inline(__always)
  private static func areEqual(
    _ left: UnsafeBufferPointer<UInt8>,
    _ right: UnsafeBufferPointer<UInt8>
  ) -> Bool {
    guard left.count == right.count else { return false }
    var offset = 0
    while offset < left.count, word(of: left, at: offset) == word(of: right, at: offset) { offset &+= 8 }
    return offset >= left.count
  }

  /// Up to eight bytes as one number.
  @inline(__always)
  private static func word(
    of bytes: UnsafeBufferPointer<UInt8>,
    at offset: Int
  ) -> UInt64 {
    guard offset + 8 <= bytes.count else {
      return bytes[offset...].reduce(0) { $0 << 8 | UInt64($1) }
    }
    return UnsafeRawBufferPointer(bytes).loadUnaligned(fromByteOffset: offset, as: UInt64.self)
  }

  private var item: PropertyList.Item { list.pointee.items[index] }
  private var isCollection: Bool { item.kind == .array || item.kind == .dictionary }

  /// The bytes of a text as they are written. A collection has none.
  private var spelling: UnsafeBufferPointer<UInt8> {
    let range = isCollection ? 0..<0 : Int(item.start)..<Int(item.end)
    return UnsafeBufferPointer(rebasing: list.pointee.bytes[range])
  }

  /// The value that comes after this one and all of its members.
  private var following: PropertyValue { value(at: isCollection ? Int(item.end) : index + 1) }
}
