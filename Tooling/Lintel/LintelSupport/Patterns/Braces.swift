extension Glob {
  /// The most patterns that the braces of one pattern may expand to.
  package static let maximumAlternatives: Int = 1024

  /// The patterns that braces stand for, as in a shell: `*.{h,m}` is `*.h` and `*.m`. Nil if there are too many.
  package static func expandingBraces(_ pattern: String) -> [String]? {
    var done: [String] = []
    var pending = [pattern]
    var expansions = 0
    while let next = pending.popLast() {
      // The last opening brace is an innermost one.
      guard let open = next.lastIndex(of: "{"),
        let close = next[open...].firstIndex(of: "}")
      else {
        done.append(next)
        continue
      }
      let inside = next[open..<close].dropFirst()
      let choices = inside.split(separator: ",", omittingEmptySubsequences: false)
      expansions += choices.count
      guard expansions <= maximumAlternatives else { return nil }
      let before = next[..<open]
      let after = next[close...].dropFirst()
      pending += choices.reversed().map { String(before + $0 + after) }
    }
    return done.unique()
  }
}
