/// The sizes past which `lintel` refuses its input. Each is far above real use.
package enum Limits {
  package static let sourceBytes: Int = 32 << 20
  /// For modules.yaml, templates and ignore files.
  package static let documentBytes: Int = 8 << 20
  /// For the files of a build system, such as project.pbxproj, and for the baseline. Programs write these.
  package static let generatedBytes: Int = 256 << 20
  /// The most values that the aliases of a YAML document may expand to.
  package static let expandedValues: Int = 2_000_000
  package static let documentDepth: Int = 64

  /// The limit for the source file at this path. The accessors of a large catalog are far longer than what people write.
  package static func bytes(ofSource path: String) -> Int {
    path.hasSuffix(".generated.swift") ? generatedBytes : sourceBytes
  }
}
