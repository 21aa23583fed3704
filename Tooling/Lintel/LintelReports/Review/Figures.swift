import LintelSupport

extension Double {
  /// A share from 0 to 1 in hundredths, with one decimal, such as "12.5".
  var points: String {
    let tenths = Int((magnitude * 1000).rounded())
    return "\(self < 0 && tenths > 0 ? "-" : "")\(tenths / 10).\(tenths % 10)"
  }

  var percent: String { points + "%" }

  /// With four decimals, so that the last bits of a sum never show.
  var json: JSON { .decimal((self * 10_000).rounded() / 10_000) }
}

extension Int {
  /// With commas between the thousands.
  var grouped: String {
    self < 1000 ? String(self) : (self / 1000).grouped + "," + String(1000 + self % 1000).dropFirst()
  }
}

extension [[String]] {
  /// The rows as lines, with the first column to the left and the figures after it to the right.
  var figureTable: [String] {
    let widths = (first ?? []).indices.map { column in map { $0[column].count }.max() ?? 0 }
    return map { row in
      let cells = zip(row, widths).enumerated().map { column, cell in
        let padding = String(repeating: " ", count: cell.1 - cell.0.count)
        return column == 0 ? cell.0 + padding : padding + cell.0
      }
      return "  " + cells.joined(separator: "  ")
    }
  }
}
