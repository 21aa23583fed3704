/// The sizes past which `lintel` refuses its input. Each is far above real use.
package enum Limits {
  package static let sourceBytes: Int = 32 << 20
  /// For modules.yaml, the baseline, templates and ignore files.
  package static let documentBytes: Int = 8 << 20
  /// Values in a YAML document once every alias is replaced by what it names.
  package static let expandedValues: Int = 2_000_000
  package static let documentDepth: Int = 64
}
