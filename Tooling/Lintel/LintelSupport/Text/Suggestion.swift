extension Failure {
  /// A name that is not among the valid ones. The remedy gives the nearest of them.
  package static func unknown(
    _ what: String,
    _ name: String,
    among valid: some Sequence<String>,
    at location: Location? = nil
  ) -> Failure {
    let names = valid.sorted()
    let remedy: String
    if let nearest = name.nearest(among: names) {
      let choices = names.count <= 20 ? " Use \(names.listed("or"))." : ""
      let question = "Did you mean '\(nearest.name)'?"
      let hint = "The nearest is '\(nearest.name)'.\(choices)"
      remedy = nearest.isClose ? question : hint
    } else {
      remedy = "There is none to choose from. Declare it first, or remove it here."
    }
    return Failure("unknown \(what) '\(name)'", remedy: remedy, at: location)
  }
}

extension String {
  /// The name with the smallest edit distance from this one, and whether it is close enough to be a typo.
  package func nearest(among names: [String]) -> (name: String, isClose: Bool)? {
    let letters = { (name: String) in Array(name.lowercased().utf8.prefix(128)) }
    let typed = letters(self)
    let scored = names.map { (distance: editDistance(typed, letters($0)), name: $0) }
    let best = scored.min { $0 < $1 }
    return best.map { ($0.name, $0.distance <= Swift.max(2, typed.count / 3)) }
  }

  /// Whether it is the name with one slip: in letter case, in one letter, or in the order of two letters.
  package func isTypo(of name: String) -> Bool {
    guard abs(utf8.count - name.utf8.count) <= 1, self != name else { return false }
    let typed = Array(asciiLowercased.utf8.prefix(128))
    let meant = Array(name.asciiLowercased.utf8.prefix(128))
    if typed == meant { return true }
    // Short names are alike by chance, and a series such as `team1` and `team2` is alike on purpose.
    guard meant.count >= 4, typed.dropLast() != meant.dropLast() else { return false }
    let distance = editDistance(typed, meant)
    return distance == 1 || (distance == 2 && typed.sorted() == meant.sorted())
  }
}

private func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
  var row = Array(0...right.count)
  for (done, byte) in left.enumerated() {
    var diagonal = row[0]
    row[0] = done + 1
    for column in right.indices {
      let replaced = diagonal + (byte == right[column] ? 0 : 1)
      diagonal = row[column + 1]
      row[column + 1] = min(replaced, diagonal + 1, row[column] + 1)
    }
  }
  return row[right.count]
}
