import Foundation
import Operations
import ServiceErrors

/// Saves exports in a folder that the customer chose.
public struct FolderExporter: Exporting {
  private let folder: Folder

  public init(_ folder: Folder) {
    self.folder = folder
  }

  /// A name that is taken gets a number, as in `statement-2.csv`.
  public func export(_ document: Data, named name: String) throws(ServiceError) -> String {
    let export = try beginExport(named: name)
    try export.append(document)
    return try export.finish()
  }

  public func beginExport(named name: String) throws(ServiceError) -> any ExportWriting {
    try folder.create()
    return try FileExport(String(name.map { Self.isSafe($0) ? $0 : "-" }), in: folder)
  }

  private static func isSafe(_ character: Character) -> Bool {
    character.isASCII && (character.isLetter || character.isNumber || character == ".")
  }
}

/// Writes under a name that ends in `.partial`, so that a crash leaves no document that looks complete.
private final class FileExport: ExportWriting {
  private static let maximumCopies: Int = 9999

  private let name: String
  private let folder: Folder
  private let partialName: String
  private let handle: FileHandle
  private var isFinished: Bool = false

  init(_ name: String, in folder: Folder) throws(ServiceError) {
    self.name = name
    self.folder = folder
    let partial = try Self.createFile(named: name + ".partial", in: folder)
    partialName = partial.name
    handle = partial.handle
  }

  deinit {
    if !isFinished { unlink(folder[partialName]) }
  }

  func append(_ part: Data) throws(ServiceError) {
    do {
      try handle.write(contentsOf: part)
    } catch {
      throw .fromErrno
    }
  }

  func finish() throws(ServiceError) -> String {
    guard Folder.synchronize(handle.fileDescriptor) else { throw .fromErrno }
    // An empty file takes the name first, since a rename would overwrite one that is there.
    let finalName = try Self.createFile(named: name, in: folder).name
    guard rename(folder[partialName], folder[finalName]) == 0 else {
      let error = ServiceError.fromErrno
      unlink(folder[finalName])
      throw error
    }
    isFinished = true
    return folder[finalName]
  }

  /// Makes an empty file under the first free name.
  private static func createFile(
    named name: String,
    in folder: Folder
  ) throws(ServiceError) -> (name: String, handle: FileHandle) {
    let stem = name.prefix { $0 != "." }
    let suffix = name.dropFirst(stem.count)
    for copy in 1...maximumCopies {
      let candidate = copy == 1 ? name : "\(stem)-\(copy)\(suffix)"
      let descriptor = open(folder[candidate], O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
      if descriptor >= 0 { return (candidate, FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)) }
      guard errno == EEXIST else { throw .fromErrno }
    }
    throw .storageUnavailable
  }
}
