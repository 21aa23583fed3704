import LintelBazel
import LintelManifest
import LintelSupport

/// Writes the Bazel workspace, and deletes the BUILD files of modules that are gone.
struct BazelGenerator: Generator {
  func isEnabled(in generation: Generation) -> Bool { generation.keepsBazelFiles }

  func files(from input: GeneratorInput) throws -> [GeneratedFile] {
    let manifest = input.manifest
    let export = try BazelExport(manifest, index: input.index, deletedPaths: input.deletedPaths)
    let current = export.files.sorted(on: \.key).map { path, text in
      GeneratedFile(path: path, text: text, notes: export.notes)
    }
    let existing = try BazelExport.writtenFiles(for: manifest, in: input.index)
    let obsolete = existing.filter { export.files[$0] == nil && input.hasFile(at: $0) }
    return current + obsolete.map { GeneratedFile(path: $0, text: nil) }
  }
}

extension ChangeSet {
  /// Plans to bring the Bazel workspace up to date, whether or not `sync` keeps it.
  ///
  /// - Returns: Notes on what the team must add to the files that it maintains by hand.
  package mutating func exportBazel(from input: GeneratorInput) throws -> [String] {
    try write(BazelGenerator().files(from: input), in: input.root)
  }
}
