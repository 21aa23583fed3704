import LintelFiles
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// What a repository holds besides Swift. Each part is read when it is first asked for, and serves every move of a plan.
final class RunTimeSurroundings {
  private static let assetFolders: Set<String> = ["imageset", "colorset", "symbolset", "dataset"]
  private static let bridgingHeaderSuffixes: [String] = ["bridging-header.h", "bridgingheader.h", "bridge.h"]
  private static let classLookups: NameSet = [
    "NSClassFromString", "classNamed", "objc_getClass", "objc_lookUpClass", "_typeByName",
  ]

  private let index: FileIndex
  private var looksUpClasses: [OutlinedFile: Bool] = [:]

  init(in index: FileIndex) { self.index = index }

  private(set) lazy var foreignNames: Result<ForeignNames, any Error> = Result { try ForeignNames(in: index) }

  /// The names that Xcode generates from all the asset catalogs.
  private(set) lazy var assetSymbols: Result<NameSet, any Error> = Result {
    let catalogs = index.paths { $0.hasSuffix(".xcassets") }
    return NameSet(try catalogs.flatMap(assetNames).flatMap(Self.symbols(forAsset:)))
  }

  private(set) lazy var headers: [String] = index.paths { $0.hasSuffix(".h") }

  /// They are known by their usual names.
  private(set) lazy var bridgingHeaders: [String] = headers.filter { path in
    Self.bridgingHeaderSuffixes.contains(where: path.lowercased().hasSuffix)
  }

  /// Those of the files that find a class by a string.
  func filesLookingUpClasses(among files: [OutlinedFile]) -> [OutlinedFile] {
    let unread = files.filter { looksUpClasses[$0] == nil }
    let found = unread.parallelMap(minimum: 64) { $0.mentionsAny(of: Self.classLookups) }
    for (file, looksUp) in zip(unread, found) { looksUpClasses[file] = looksUp }
    return files.filter { looksUpClasses[$0] == true }
  }

  func assetNames(in folder: String) throws -> [String] {
    try index.entries(of: folder).filter { $0.kind == .folder }.flatMap { entry in
      let isAsset = Self.assetFolders.contains(Path.fileExtension(of: entry.name))
      return isAsset ? [Path.stem(of: entry.name)] : try assetNames(in: Path.join(folder, entry.name))
    }
  }

  /// `brand-color` gives `brandColor`, and `brand` too.
  private static func symbols(forAsset name: String) -> [Name] {
    let words = name.words
    let hasSuffix = words.count > 1 && ["color", "image"].contains(words[words.count - 1].lowercased())
    return ([words] + (hasSuffix ? [words.dropLast()] : [])).map { words in
      Name((words.prefix(1).map { $0.lowercased() } + words.dropFirst().map(\.capitalizedFirst)).joined())
    }
  }
}
