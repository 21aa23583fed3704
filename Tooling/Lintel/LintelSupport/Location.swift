/// A place in a file. Lines and columns start at 1, and columns count Unicode scalars.
package struct Location: Hashable, Comparable, Sendable, CustomStringConvertible {
  package let file: String
  package let line: Int
  package let column: Int

  package init(_ file: String, line: Int = 1, column: Int = 1) {
    self.file = file
    self.line = line
    self.column = column
  }

  /// The same place, with its path joined to a folder.
  package func below(_ folder: String) -> Location {
    Location(Path.join(folder, file), line: line, column: column)
  }

  package var description: String { "\(file):\(line):\(column)" }

  package static func < (left: Location, right: Location) -> Bool {
    (left.file, left.line, left.column) < (right.file, right.line, right.column)
  }
}
