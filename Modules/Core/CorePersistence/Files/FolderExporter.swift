import Foundation
import SharedKernel

/// Saves exports in a folder that the person chose.
public struct FolderExporter: Exporting {
  private let folder: Folder

  public init(_ folder: Folder) { self.folder = folder }

  public func export(_ document: Data, named name: String) throws(ServiceError) -> String {
    try folder.create()
    let safe = String(name.map { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") ? $0 : "-" })
    let stem = safe.prefix { $0 != "." }
    for copy in 1...9999 {
      let candidate = copy == 1 ? safe : "\(stem)-\(copy)\(safe.dropFirst(stem.count))"
      if try folder.writeNew(document, to: candidate) { return folder[candidate] }
    }
    throw .storageUnavailable
  }
}
