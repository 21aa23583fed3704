extension SourceText {
  /// The `@import X;` and `#import <X/…>` lines of an Objective-C file or header.
  package var objectiveCImports: [Import] {
    withBytes { bytes in
      guard bytes.find("import", from: 0) != nil else { return [] }
      var scanner = ObjectiveCScanner(bytes: bytes)
      while scanner.index < bytes.count { scanner.step() }
      return scanner.imports
    }
  }

  /// Where an Objective-C file has these names, outside its comments and strings.
  package func objectiveCUses(of names: [String]) -> [(name: String, position: Position)] {
    let wanted = NameSet(names.map { Name($0) })
    return withBytes { bytes in
      var scanner = ObjectiveCScanner(bytes: bytes)
      var uses: [(name: String, position: Position)] = []
      while scanner.index < bytes.count {
        let start = scanner.index
        scanner.skip(while: \.isWordByte)
        if scanner.index == start {
          scanner.step()
        } else if wanted.contains(Name(bytes, from: start, to: scanner.index)) {
          let position = scanner.lines.position(of: start, in: bytes)
          uses.append((bytes.text(start..<scanner.index), position))
        }
      }
      return uses
    }
  }
}

private struct ObjectiveCScanner {
  let bytes: Bytes
  var index: Int = 0
  var imports: [Import] = []
  var lines: LineCounter = LineCounter()

  mutating func step() {
    let byte = bytes[index]
    if bytes.matches("//", at: index) {
      index = bytes.lineEnd(from: index)
    } else if bytes.matches("/*", at: index) {
      index = (bytes.find("*/", from: index + 2) ?? bytes.count) + 2
    } else if byte == "\"" || byte == "'" {
      skipLiteral(closedBy: byte)
    } else if byte == "@" || byte == "#" {
      readImport(isHeader: byte == "#")
    } else {
      index += 1
    }
  }

  private mutating func skipLiteral(closedBy quote: UInt8) {
    index += 1
    while index < bytes.count, bytes[index] != quote, !bytes[index].isLineBreak {
      index += bytes[index] == "\\" ? 2 : 1
    }
    index += 1
  }

  private mutating func readImport(isHeader: Bool) {
    let start = index
    index += 1
    skip(while: \.isBlank)
    guard bytes.matches("import", at: index), !bytes[index + 6].isWordByte else { return }
    index += 6
    skip(while: \.isBlank)
    if isHeader {
      guard bytes[index] == "<" else { return }
      index += 1
    }
    let name = index
    skip { $0.isWordByte || $0 >= 0x80 || $0 == "-" }
    guard index > name, !isHeader || bytes[index] == "/" else { return }
    let module = bytes.text(name..<index)
    let position = lines.position(of: start, in: bytes)
    imports.append(Import(module: module, position: position, isHeader: isHeader))
  }

  mutating func skip(while matches: (UInt8) -> Bool) {
    while matches(bytes[index]) { index += 1 }
  }
}
