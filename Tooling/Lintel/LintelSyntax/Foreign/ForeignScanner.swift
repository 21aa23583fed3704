/// Collects the names in a file that is not Swift. It accepts any bytes, and reads what it can of a damaged file.
struct ForeignScanner {
  let bytes: Bytes
  var scan: ForeignScan = ForeignScan()
  private var numbering: NameNumbering = NameNumbering(expecting: 64)
  /// For each numbered name, one bit for each role in which it was added without a module.
  private var addedRoles: [UInt8] = []
  private var addedQualified: Set<Qualified> = []

  private struct Qualified: Hashable {
    let name: Name
    let role: ForeignMention.Role
    let qualifier: ForeignMention.Qualifier
  }

  init(bytes: Bytes) { self.bytes = bytes }

  /// Adds a mention, unless the file has the same one already. Returns whether it was added.
  @discardableResult
  mutating func add(
    _ name: Name,
    at range: Range<Int>,
    as role: ForeignMention.Role,
    in qualifier: ForeignMention.Qualifier = .unqualified
  ) -> Bool {
    if qualifier != .unqualified {
      let key = Qualified(name: name, role: role, qualifier: qualifier)
      guard addedQualified.insert(key).inserted else { return false }
    } else {
      let number = numbering.insert(name)
      if number == addedRoles.count { addedRoles.append(0) }
      let bit: UInt8 = 1 << role.rawValue
      guard addedRoles[number] & bit == 0 else { return false }
      addedRoles[number] |= bit
    }
    scan.mentions.append(ForeignMention(name: name, role: role, qualifier: qualifier, range: range))
    return true
  }

  /// Adds a word, with the shorter names that it may have in Swift.
  mutating func addWord(
    _ word: Range<Int>,
    as role: ForeignMention.Role,
    in qualifier: ForeignMention.Qualifier = .unqualified
  ) {
    guard !bytes[word.lowerBound].isDigit else { return }
    guard add(name(word), at: word, as: role, in: qualifier) else { return }
    if bytes.matches("_Tt", at: word.lowerBound) { addMangledClass(word) }
    if role != .className { addStems(of: word) }
  }

  /// Adds the words of each dotted path in a range, such as `App.SceneDelegate` or `layer.cornerRadius`.
  mutating func addPaths(in range: Range<Int>, as role: ForeignMention.Role) {
    var index = range.lowerBound
    while index < range.upperBound {
      if bytes[index] == "$", bytes[index + 1] == "(" || bytes[index + 1] == "{" {
        index = addPath(afterVariableAt: index, before: range.upperBound, as: role)
      } else if startsWord(at: index) {
        index = addPath(at: index, before: range.upperBound, as: role, in: .unqualified)
      } else {
        // The letter of an escape such as `\n` is no part of the next word.
        index += bytes[index] == "\\" ? 2 : 1
      }
    }
  }

  /// Adds one dotted path, and returns its end. Its first word may be a module, unless it is a key path.
  @discardableResult
  mutating func addPath(
    at start: Int,
    before limit: Int,
    as role: ForeignMention.Role,
    in given: ForeignMention.Qualifier
  ) -> Int {
    var qualifier = given
    var index = start
    while index < limit, startsWord(at: index) {
      let word = index..<wordEnd(from: index)
      let continues = bytes[word.upperBound] == "." && startsWord(at: word.upperBound + 1)
      let mayBeModule = continues && qualifier == .unqualified && role != .member
      if !mayBeModule || role != .className { addWord(word, as: role, in: qualifier) }
      if mayBeModule { qualifier = .module(name(word)) }
      guard continues else { return word.upperBound }
      index = word.upperBound + 1
    }
    return index
  }

  /// Skips a build setting such as `$(PRODUCT_MODULE_NAME)`. If that is the module's name, a class follows it.
  private mutating func addPath(afterVariableAt start: Int, before limit: Int, as role: ForeignMention.Role) -> Int {
    let variable = start + 2..<wordEnd(from: start + 2)
    var end = variable.upperBound
    while bytes[end] == ":" { end = wordEnd(from: end + 1) }
    let namesModule = Self.moduleVariables.contains(name(variable))
    guard namesModule, bytes[end + 1] == "." else { return end }
    return addPath(at: end + 2, before: limit, as: .className, in: .ownModule)
  }

  private static let moduleVariables: NameSet = [
    "PRODUCT_MODULE_NAME", "SWIFT_MODULE_NAME", "PRODUCT_NAME", "TARGET_NAME", "PROJECT_NAME", "EXECUTABLE_NAME",
  ]

  /// Adds each start of a word that ends before a capital, and the property of a setter.
  private mutating func addStems(of word: Range<Int>) {
    let start = word.lowerBound
    let longestStem = 128
    for end in word.dropFirst().prefix(longestStem) where bytes[end].isUppercase {
      add(name(start..<end), at: word, as: .stem)
    }
    guard bytes.matches("set", at: start), bytes[start + 3].isUppercase else { return }
    let property = bytes.text(start + 3..<word.upperBound)
    add(Name(property), at: word, as: .stem)
    add(Name(property.prefix(1).lowercased() + property.dropFirst()), at: word, as: .stem)
  }

  /// Adds the class in a runtime name such as `_TtC3App4Card`, where each part follows its length.
  private mutating func addMangledClass(_ word: Range<Int>) {
    var qualifier = ForeignMention.Qualifier.unqualified
    var index = word.lowerBound
    while index < word.upperBound {
      var length = 0
      while bytes[index].isDigit, length <= word.count {
        length = length * 10 + Int(bytes[index] - 0x30)
        index += 1
      }
      guard length > 0, index + length <= word.upperBound else {
        index += 1
        continue
      }
      let part = index..<index + length
      if qualifier == .unqualified {
        qualifier = .module(name(part))
      } else {
        add(name(part), at: part, as: .className, in: qualifier)
      }
      index = part.upperBound
    }
  }

  func name(_ range: Range<Int>) -> Name {
    Name(bytes, from: range.lowerBound, to: range.upperBound)
  }

  func startsWord(at index: Int) -> Bool {
    bytes[index].isWordByte || bytes[index] >= 0x80
  }

  func wordEnd(from start: Int) -> Int {
    var end = bytes.asciiWordEnd(from: start)
    while bytes[end] >= 0x80 { end = bytes.asciiWordEnd(from: end + 1) }
    return end
  }

  /// The first index from `start` on that holds this byte, or the end.
  func index(of byte: ASCII, from start: Int) -> Int {
    var index = start
    while index < bytes.count {
      let hits = bytes.chunk(at: index).mask(equalTo: byte.byte)
      if hits != 0 { return index + hits.trailingZeroBitCount / 8 }
      index += 8
    }
    return bytes.count
  }

  /// The first index from `start` on that holds neither a blank nor a line break.
  func skippingSpace(from start: Int) -> Int {
    var index = start
    while bytes[index].isBlank || bytes[index].isLineBreak { index += 1 }
    return index
  }

  /// Whether a key's value is a class, as that of `NSPrincipalClass` or `UISceneDelegateClassName` is.
  func isClassKey(_ key: Range<Int>) -> Bool {
    ends(key, with: "Class") || ends(key, with: "ClassName") || ends(key, with: "classname")
      || ends(key, with: "TransformerName")
  }

  func ends(_ range: Range<Int>, with suffix: StaticString) -> Bool {
    let length = suffix.utf8CodeUnitCount
    return range.count >= length && bytes.matches(suffix, at: range.upperBound - length)
  }
}
