extension [(String, String)] {
  /// The pairs as lines whose second column is aligned.
  package func columns(indent: String = "") -> [String] {
    let width = map(\.0.count).max() ?? 0
    return map { left, right in
      let padding = String(repeating: " ", count: width - left.count + 2)
      return indent + left + padding + right
    }
  }
}

extension [[String]] {
  /// The rows as lines, with the first column aligned left and the others aligned right.
  var figureTable: [String] {
    let widths = (first ?? []).indices.map { column in
      map { $0[column].count }.max() ?? 0
    }
    return map { row in
      let cells = zip(row, widths).enumerated().map { column, cell in
        let (text, width) = cell
        let padding = String(repeating: " ", count: width - text.count)
        return column == 0 ? text + padding : padding + text
      }
      return "  " + cells.joined(separator: "  ")
    }
  }
}
