extension ForeignScanner {
  /// Reads Objective-C, C or C++. Every branch of an `#if` counts.
  mutating func scanCode() {
    var index = 0
    while index < bytes.count {
      let byte = bytes[index]
      if byte.isDigit {
        index = numberEnd(from: index)
      } else if startsWord(at: index) {
        index = readWord(at: index)
      } else if byte == "/", bytes[index + 1] == "/" {
        index = bytes.lineEnd(from: index)
      } else if byte == "/", bytes[index + 1] == "*" {
        index = (bytes.find("*/", from: index + 2) ?? bytes.count) + 2
      } else if byte == "\"" || byte == "'" {
        let end = literalEnd(from: index)
        addPaths(in: index + 1..<end, as: .string)
        index = end + 1
      } else if byte == "#" {
        index = readInclude(at: index)
      } else {
        index += 1
      }
    }
  }

  /// A number may have quotes between its digits, as in `1'000`.
  private func numberEnd(from start: Int) -> Int {
    var end = wordEnd(from: start)
    while bytes[end] == "'", bytes[end + 1].isWordByte { end = wordEnd(from: end + 1) }
    return end
  }

  private mutating func readWord(at start: Int) -> Int {
    let end = wordEnd(from: start)
    let startsRawString = bytes[end] == "\"" && Self.rawStringPrefixes.contains(name(start..<end))
    if startsRawString { return readRawString(at: end) }
    addWord(start..<end, as: .code)
    return end
  }

  private static let rawStringPrefixes: NameSet = ["R", "LR", "uR", "UR", "u8R"]

  /// Reads C++'s `R"tag(…)tag"`, whose opening quote is at `quote`.
  private mutating func readRawString(at quote: Int) -> Int {
    let longestTag = 16
    let tagEnd = (quote...quote + longestTag + 1).first { bytes[$0] == "(" }
    guard let tagEnd else { return quote }
    let tag = quote + 1..<tagEnd
    var end = index(of: ")", from: tagEnd)
    while end < bytes.count {
      let closer = end + 1..<end + 1 + tag.count
      if bytes[closer.upperBound] == "\"", name(closer) == name(tag) { break }
      end = index(of: ")", from: end + 1)
    }
    addPaths(in: tagEnd..<end, as: .string)
    return end + tag.count + 2
  }

  /// The index of the closing quote. A literal that is never closed ends with its line.
  private func literalEnd(from start: Int) -> Int {
    var end = start + 1
    while end < bytes.count, bytes[end] != bytes[start], !bytes[end].isLineBreak {
      let escapeLength = bytes.matches("\r\n", at: end + 1) ? 3 : 2
      end += bytes[end] == "\\" ? escapeLength : 1
    }
    return min(end, bytes.count)
  }

  /// Skips the path of an `#import` or an `#include`, and notes it if it is a header that Swift generates.
  private mutating func readInclude(at hash: Int) -> Int {
    let keywordStart = skippingSpace(from: hash + 1)
    let keyword = keywordStart..<wordEnd(from: keywordStart)
    guard Self.includeKeywords.contains(name(keyword)) else { return hash + 1 }
    let opener = skippingSpace(from: keyword.upperBound)
    guard bytes[opener] == "\"" || bytes[opener] == "<" else { return opener }
    var fileName = opener + 1
    var end = fileName
    while end < bytes.count, bytes[end] != "\"", bytes[end] != ">", !bytes[end].isLineBreak {
      end += 1
      if bytes[end - 1] == "/" { fileName = end }
    }
    if ends(fileName..<end, with: "-Swift.h") {
      let module = bytes.text(fileName..<end - "-Swift.h".utf8.count)
      if !scan.swiftHeaders.contains(module) { scan.swiftHeaders.append(module) }
    }
    return end + 1
  }

  private static let includeKeywords: NameSet = ["import", "include"]
}
