import LintelManifest

extension Baseline {
  package init(recording findings: [Finding]) {
    let groups = Dictionary(grouping: findings, by: \.baselineKey)
    self.init(entries: groups.map { Entry(key: $0, count: $1.count) })
  }
}

extension Finding {
  /// Identifies the finding in a baseline. It has no file or line, so it stays the same when code moves.
  package var baselineKey: Baseline.Key {
    Baseline.Key(rule: rule, module: module, target: target, symbol: symbol)
  }
}
