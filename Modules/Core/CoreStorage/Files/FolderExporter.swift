import Foundation
import Operations
import ServiceErrors

/// Saves exports in a folder that the customer chose.
public struct FolderExporter: Exporting {
  private let folder: Folder
  private let linksUnnamedFiles: Bool

  public init(_ folder: Folder) {
    self.init(folder, linksUnnamedFiles: true)
  }

  /// - Parameter linksUnnamedFiles: False acts as on a file system that cannot.
  init(_ folder: Folder, linksUnnamedFiles: Bool) {
    self.folder = folder
    self.linksUnnamedFiles = linksUnnamedFiles
  }

  /// A name that is taken gets a number, as in `statement-2.csv`.
  public func export(_ document: Data, named name: String) throws(ServiceError) -> String {
    let export = try beginExport(named: name)
    try export.append(document)
    return try export.finish()
  }

  public func beginExport(named name: String) throws(ServiceError) -> any ExportWriting {
    try folder.create()
    let safeName = String(name.map { Self.isSafe($0) ? $0 : "-" })
    return try FileExport(safeName, in: folder, mayLink: linksUnnamedFiles)
  }

  public func removeUnfinishedExports() {
    PartialFile.removeAbandoned(in: folder)
  }

  private static func isSafe(_ character: Character) -> Bool {
    character.isASCII && (character.isLetter || character.isNumber || character == ".")
  }
}
