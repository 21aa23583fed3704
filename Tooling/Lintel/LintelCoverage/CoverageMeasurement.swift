import LintelManifest

/// The coverage of one module's files under one entry of `coverage` in modules.yaml.
package struct CoverageMeasurement {
  package let module: Module
  package let minimum: CoverageMinimum
  /// The number of lines that a test ran.
  package let covered: Int
  /// The number of lines that can be run.
  package let count: Int
  /// The file with the most lines that no test runs.
  package let weakestFile: String?
  /// Whether the report has none of the module's sources, which means that it was not tested at all.
  package let isAbsent: Bool

  package var isMet: Bool {
    isAbsent ? minimum.percent == 0 : covered * 100 >= minimum.percent * count
  }

  /// The percentage is rounded down, so that one below the minimum is never shown as equal to it.
  package var percent: String {
    let tenths = count == 0 ? (isAbsent ? 0 : 1000) : covered * 1000 / count
    return "\(tenths / 10).\(tenths % 10)%"
  }
}
