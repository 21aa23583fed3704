extension SourceText {
  /// The strings of a binary property list, written as an XML one. Nil if the text is not a binary property list.
  ///
  /// The result is no faithful copy. It has each string once, and the key of each that names a class.
  package var decodingBinaryPropertyList: SourceText? {
    withBytes { bytes in
      guard bytes.matches("bplist0", at: 0) else { return nil }
      var budget = 4 * bytes.count
      let list = BinaryPropertyList(bytes: bytes, range: 0..<bytes.count)
      return SourceText("<plist>" + (list?.markup(budget: &budget, depth: 0) ?? ""))
    }
  }
}

/// Reads the `bplist00` format: objects, then a table of their offsets, and then a trailer that describes the table.
private struct BinaryPropertyList {
  /// The upper half of an object's first byte.
  private enum Kind: UInt8 {
    case data = 4
    case asciiString = 5
    case utf16String = 6
    case dictionary = 13
  }

  private struct Object {
    let kind: Kind
    /// How many bytes, UTF-16 units or pairs it has.
    let count: Int
    let content: Range<Int>
  }

  private let bytes: Bytes
  private let range: Range<Int>
  private let offsetSize: Int
  private let referenceSize: Int
  private let objectCount: Int
  private let tableStart: Int

  init?(bytes: Bytes, range: Range<Int>) {
    let trailer = range.upperBound - 32
    guard trailer >= range.lowerBound + 8, bytes.matches("bplist0", at: range.lowerBound) else { return nil }
    self.bytes = bytes
    self.range = range
    offsetSize = Int(bytes[trailer + 6])
    referenceSize = Int(bytes[trailer + 7])
    objectCount = bytes.bigEndianInteger(at: trailer + 8, size: 8)
    tableStart = range.lowerBound + bytes.bigEndianInteger(at: trailer + 24, size: 8)
    guard (1...8).contains(offsetSize), (1...8).contains(referenceSize) else { return nil }
    guard tableStart + objectCount * offsetSize <= trailer else { return nil }
  }

  /// - Parameter budget: How many more bytes may be read. Objects of a damaged file can overlap without end.
  func markup(budget: inout Int, depth: Int) -> String {
    var markup = ""
    for number in 0..<objectCount {
      guard let object = object(number), object.content.count <= budget else { continue }
      budget -= object.content.count
      if let text = string(object) {
        markup += "<key/><string>\(text)</string>"
      } else if object.kind == .dictionary {
        markup += classEntries(of: object)
      } else if object.kind == .data, depth < 2 {
        // An archive may hold another one as data.
        let inner = BinaryPropertyList(bytes: bytes, range: object.content)
        markup += inner?.markup(budget: &budget, depth: depth + 1) ?? ""
      }
    }
    return markup
  }

  private func classEntries(of dictionary: Object) -> String {
    func string(atReference position: Int) -> String? {
      let offset = dictionary.content.lowerBound + position * referenceSize
      return object(bytes.bigEndianInteger(at: offset, size: referenceSize)).flatMap(self.string)
    }
    var markup = ""
    for position in 0..<dictionary.count {
      guard let key = string(atReference: position) else { continue }
      guard key.hasSuffix("Class") || key.lowercased().hasSuffix("classname") else { continue }
      guard let value = string(atReference: dictionary.count + position) else { continue }
      markup += "<key>\(key)</key><string>\(value)</string>"
    }
    return markup
  }

  /// The text of a string that could be a name.
  private func string(_ object: Object) -> String? {
    guard object.count <= 512 else { return nil }
    let text: String
    switch object.kind {
    case .asciiString: text = bytes.text(object.content)
    case .utf16String:
      let offsets = stride(from: object.content.lowerBound, to: object.content.upperBound, by: 2)
      let units = offsets.map { UInt16(bytes.bigEndianInteger(at: $0, size: 2)) }
      text = String(decoding: units, as: UTF16.self)
    case .data, .dictionary: return nil
    }
    return text.utf8.contains { $0 == "<" } ? nil : text
  }

  private func object(_ number: Int) -> Object? {
    guard number < objectCount else { return nil }
    let entry = tableStart + number * offsetSize
    let start = range.lowerBound + bytes.bigEndianInteger(at: entry, size: offsetSize)
    guard start < tableStart, let kind = Kind(rawValue: bytes[start] >> 4) else { return nil }
    var count = Int(bytes[start] & 0x0F)
    var contentStart = start + 1
    if count == 0x0F {
      // A larger count follows as an integer object.
      let size = 1 << Int(bytes[start + 1] & 0x03)
      count = bytes.bigEndianInteger(at: start + 2, size: size)
      contentStart = start + 2 + size
    }
    let unitSize = kind == .dictionary ? 2 * referenceSize : kind == .utf16String ? 2 : 1
    let end = contentStart + count * unitSize
    return end <= tableStart ? Object(kind: kind, count: count, content: contentStart..<end) : nil
  }
}

extension Bytes {
  /// The number in up to eight bytes. It is capped far above any file's size, so that sums of it cannot overflow.
  fileprivate func bigEndianInteger(at index: Int, size: Int) -> Int {
    let value = chunk(at: index).byteSwapped >> UInt64(64 - 8 * size)
    return Int(min(value, 1 << 40))
  }
}
