import Foundation
import Operations
import ServiceErrors

/// Saves exports in a folder that the customer chose.
public struct FolderExporter: Exporting {
  private let folder: Folder
  private let notes: ExportNotes?
  private let defaultFolder: Folder?
  private let linksUnnamedFiles: Bool

  /// - Parameters:
  ///   - home: The data directory. With it, an unfinished export is also found after the folder has changed.
  ///   - defaultFolder: Where exports go if none is chosen. An earlier release may have left an unfinished one there.
  public init(_ folder: Folder, home: Folder? = nil, defaultFolder: Folder? = nil) {
    self.init(folder, home: home, defaultFolder: defaultFolder, linksUnnamedFiles: true)
  }

  /// - Parameter linksUnnamedFiles: False acts as on a file system that cannot.
  init(_ folder: Folder, home: Folder? = nil, defaultFolder: Folder? = nil, linksUnnamedFiles: Bool) {
    self.folder = folder
    self.defaultFolder = defaultFolder
    notes = home.map(ExportNotes.init)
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
    return try FileExport(safeName, in: folder, notes: notes, mayLink: linksUnnamedFiles)
  }

  public func removeUnfinishedExports() {
    PartialFile.removeAbandoned(in: folder)
    if let defaultFolder { PartialFile.removeAbandoned(in: defaultFolder) }
    notes?.removeAbandonedFiles()
  }

  private static func isSafe(_ character: Character) -> Bool {
    character.isASCII && (character.isLetter || character.isNumber || character == ".")
  }
}
