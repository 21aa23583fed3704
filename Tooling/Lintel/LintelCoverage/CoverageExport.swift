/// The part of `llvm-cov export`'s JSON that has each file's line counts.
struct CoverageExport: Decodable {
  struct Run: Decodable {
    let files: [File]
  }

  struct File: Decodable {
    let filename: String
    let summary: Summary
  }

  struct Summary: Decodable {
    let lines: Lines
  }

  /// The counts are 32 bits wide, so that their sums cannot overflow.
  struct Lines: Decodable {
    let covered: UInt32
    let count: UInt32
  }

  let data: [Run]
}
