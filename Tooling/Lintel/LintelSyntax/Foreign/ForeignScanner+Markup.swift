extension ForeignScanner {
  /// What the attributes of one XML tag say, as far as it is needed once the tag has ended.
  private struct Tag {
    let name: Name
    var customClass: Range<Int>?
    var customModule: Name?
    var inheritsModule: Bool = false
    /// What its text is the value of, as in `<string key="NSValueTransformerName">`.
    var key: Range<Int>?
  }

  private enum Markup {
    static let classAttributes: NameSet = [
      "representedClassName", "customClassName", "valueTransformerName", "objectClassName", "class",
    ]
    static let memberAttributes: NameSet = [
      "property", "selector", "keyPath", "destinationCreationSelector", "unwindAction", "action",
    ]
    static let cocoaMemberAttributes: NameSet = ["key", "method"]
    static let keyAttributes: NameSet = ["key", "name"]
    static let modelProperties: NameSet = ["attribute", "relationship", "fetchedProperty"]
    static let textTags: NameSet = ["string", "attribute"]
    static let customClass: Name = "customClass"
    static let customModule: Name = "customModule"
    static let customModuleProvider: Name = "customModuleProvider"
    static let cocoa: Name = "cocoa"
    static let entity: Name = "entity"
    static let key: Name = "key"
  }

  var startsWithTag: Bool { bytes[skippingSpace(from: 0)] == "<" }

  /// Reads a storyboard, a xib, a model, a scripting definition or an XML property list.
  mutating func scanMarkup(of format: ForeignFormat) {
    var lastKey: Range<Int>?
    var start = index(of: "<", from: 0)
    while start < bytes.count {
      if bytes.matches("<!--", at: start) {
        start = index(of: "<", from: bytes.find("-->", from: start) ?? bytes.count)
        continue
      }
      let nameEnd = wordEnd(from: start + 1)
      var tag = Tag(name: name(start + 1..<nameEnd))
      let tagEnd = readAttributes(of: &tag, from: nameEnd, format: format)
      let text = text(after: tagEnd)
      addCustomClass(of: tag)
      if tag.name == Markup.key {
        lastKey = text
      } else if Markup.textTags.contains(tag.name) {
        addText(text, under: tag.key ?? lastKey)
      }
      start = index(of: "<", from: text.upperBound)
    }
  }

  /// Returns the index of the tag's `>`.
  private mutating func readAttributes(of tag: inout Tag, from start: Int, format: ForeignFormat) -> Int {
    var position = start
    var attribute = start..<start
    while position < bytes.count, bytes[position] != ">" {
      let byte = bytes[position]
      if byte.isWordByte {
        attribute = position..<wordEnd(from: position)
        position = attribute.upperBound
      } else if byte == "\"" || byte == "'" {
        let end = index(of: byte == "'" ? "'" : "\"", from: position + 1)
        read(name(attribute), value: position + 1..<end, of: &tag, format: format)
        position = end + 1
      } else {
        position += 1
      }
    }
    return min(position, bytes.count)
  }

  private mutating func read(_ attribute: Name, value: Range<Int>, of tag: inout Tag, format: ForeignFormat) {
    if attribute == Markup.customClass {
      tag.customClass = value
    } else if attribute == Markup.customModule {
      tag.customModule = value.isEmpty ? nil : name(value)
    } else if attribute == Markup.customModuleProvider {
      tag.inheritsModule = !value.isEmpty
    } else if Markup.classAttributes.contains(attribute) {
      addClass(value)
    } else if Markup.memberAttributes.contains(attribute) {
      addPaths(in: value, as: .member)
    } else if tag.name == Markup.cocoa, Markup.cocoaMemberAttributes.contains(attribute) {
      addPaths(in: value, as: .member)
    } else if Markup.keyAttributes.contains(attribute) {
      tag.key = value
      guard format == .model else { return }
      if Markup.modelProperties.contains(tag.name) { addPaths(in: value, as: .member) }
      if tag.name == Markup.entity { addPaths(in: value, as: .string) }
    }
  }

  /// The text between a tag's `>` and the next tag, or the inside of a CDATA section there.
  private func text(after tagEnd: Int) -> Range<Int> {
    let start = skippingSpace(from: min(tagEnd + 1, bytes.count))
    guard bytes.matches("<![CDATA[", at: start) else { return start..<index(of: "<", from: start) }
    let inside = start + "<![CDATA[".utf8.count
    return inside..<(bytes.find("]]>", from: inside) ?? bytes.count)
  }

  private mutating func addCustomClass(of tag: Tag) {
    guard let value = tag.customClass else { return }
    // With "Inherit Module From Target", the module that is written is only the last one that Xcode saw.
    let written = tag.customModule.map(ForeignMention.Qualifier.module) ?? .unqualified
    let qualifier = tag.inheritsModule ? .ownModule : written
    addPath(at: value.lowerBound, before: value.upperBound, as: .className, in: qualifier)
  }

  private mutating func addClass(_ value: Range<Int>) {
    // Core Data writes "Current Product Module" as a leading dot.
    guard bytes[value.lowerBound] == "." else { return addPaths(in: value, as: .className) }
    addPath(at: value.lowerBound + 1, before: value.upperBound, as: .className, in: .ownModule)
  }

  private mutating func addText(_ text: Range<Int>, under key: Range<Int>?) {
    if let key, isClassKey(key) { return addClass(text) }
    // A sentence is for people, and a long run of letters is encoded data.
    let longestName = 512
    guard text.count <= longestName else { return }
    let firstSpace = text.first { bytes[$0].isBlank || bytes[$0].isLineBreak } ?? text.upperBound
    guard skippingSpace(from: firstSpace) >= text.upperBound else { return }
    addPaths(in: text, as: .string)
  }
}
