extension Glob {
  /// The most patterns that the braces of one pattern may stand for.
  package static let maximumAlternatives: Int = 1024

  /// The patterns that braces stand for, as in a shell: `*.{h,m}` is `*.h` and `*.m`. Nil if there are too many.
  package static func expandingBraces(_ pattern: String) -> [String]? {
    var done: [String] = []
    var pending = [pattern]
    var expansions = 0
    while let next = pending.popLast() {
      // The last opening brace is an innermost one.
      guard let open = next.lastIndex(of: "{"), let close = next[open...].firstIndex(of: "}") else {
        done.append(next)
        continue
      }
      let choices = next[open..<close].dropFirst().split(separator: ",", omittingEmptySubsequences: false)
      expansions += choices.count
      guard expansions <= maximumAlternatives else { return nil }
      pending += choices.reversed().map { String(next[..<open] + $0 + next[close...].dropFirst()) }
    }
    return done.unique()
  }
}
