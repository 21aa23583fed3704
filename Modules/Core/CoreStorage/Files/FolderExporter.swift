import Foundation
import Operations
import ServiceErrors

/// Saves exports in a folder that the person chose.
public struct FolderExporter: Exporting {
  private static let mostCopies: Int = 9999

  private let folder: Folder

  public init(_ folder: Folder) {
    self.folder = folder
  }

  /// A name that is taken gets a number, as in `statement-2.csv`.
  public func export(_ document: Data, named name: String) throws(ServiceError) -> String {
    try folder.create()
    let safeName = String(name.map { Self.isSafe($0) ? $0 : "-" })
    let stem = safeName.prefix { $0 != "." }
    let suffix = safeName.dropFirst(stem.count)
    for copy in 1...Self.mostCopies {
      let candidate = copy == 1 ? safeName : "\(stem)-\(copy)\(suffix)"
      if try folder.writeNew(document, to: candidate) { return folder[candidate] }
    }
    throw .storageUnavailable
  }

  private static func isSafe(_ character: Character) -> Bool {
    character.isASCII && (character.isLetter || character.isNumber || character == ".")
  }
}
