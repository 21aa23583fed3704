import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Finds the outside modules that moved files use without importing them.
///
/// A bridging header imports for its whole target. And Swift lets a file use the members that a module adds to other
/// types, such as `view.snp`, as long as some file of its own module imports that.
struct BorrowedImports {
  private static let foundationMembers: NameSet = NameSet(
    Name.list(
      """
      addingPercentEncoding appending appendingFormat bytes capitalized caseInsensitiveCompare compare components
      cString data decomposedStringWithCanonicalMapping encoding enumerateLines enumerateSubstrings folding format
      formatted lineRange localizedCapitalized localizedCaseInsensitiveCompare localizedCaseInsensitiveContains
      localizedCompare localizedDescription localizedLowercase localizedStandardCompare localizedStandardContains
      localizedUppercase padding precomposedStringWithCanonicalMapping range rangeOfCharacter removingPercentEncoding
      replacingCharacters replacingOccurrences substring trimmingCharacters write
      """))
  /// The members that popular libraries add to the SDK's types.
  private static let libraryMembers: [String: NameSet] = [
    "Alamofire": ["af"], "Kingfisher": ["kf"], "ReactiveCocoa": ["reactive"], "RxCocoa": ["rx"], "RxSwift": ["rx"],
    "SDWebImage": ["sd_setImage"], "SnapKit": ["snp"],
  ]

  private let index: SymbolIndex
  private let bridgedModules: [Module]
  private let movedImports: Set<String>
  private let staying: [OutlinedFile]
  /// For each outside module that only files which stay import, those files.
  private let importers: [String: [OutlinedFile]]

  init(_ extracted: ExtractedFiles, hasBridgingHeader: (Module) -> Bool) {
    bridgedModules = extracted.copies.map(\.module).unique().filter(hasBridgingHeader)
    index = extracted.index
    movedImports = Set(extracted.files.flatMap(\.outsideImports))
    staying = extracted.files.map(\.unit).unique().flatMap(index.files).filter { !extracted.copies.contains($0) }
    var importers: [String: [OutlinedFile]] = [:]
    for file in staying {
      for found in file.imports where found.target == nil && !found.isConditional {
        if !movedImports.contains(found.written.module) { importers[found.written.module, default: []].append(file) }
      }
    }
    self.importers = importers
  }

  /// - Parameter imported: The outside modules that the file imports.
  func modules(for file: OutlinedFile, imported: [String]) -> [String] {
    let hasBridgingHeader = bridgedModules.contains(file.module)
    let unknown = index.reach(of: file).unknownNames(in: file)
    let members = unknown.filter(\.isMember).map(\.name)
    let libraries = importers.keys.filter { library in
      !PlatformModules.contains(library) && members.contains { isMember($0, of: library) }
    }
    let types = hasBridgingHeader ? unknown.filter(\.isTypeName).map { file.syntax.spelling(at: $0.offset) } : []
    if !imported.contains("UIKit"), !imported.contains("SwiftUI"), types.contains(where: { $0.hasPrefix("UI") }) {
      return libraries.sorted() + ["UIKit"]
    }
    let losesFoundation = !movedImports.contains(where: FrameworkTypes.showsFoundation) && hadFoundation
    let usesFoundation = !types.isEmpty || (losesFoundation && members.contains(where: Self.foundationMembers.contains))
    let lacksFoundation = usesFoundation && !imported.contains(where: FrameworkTypes.showsFoundation)
    return libraries.sorted() + (lacksFoundation ? ["Foundation"] : [])
  }

  private var hadFoundation: Bool {
    staying.contains { $0.outsideImports.contains(where: FrameworkTypes.showsFoundation) }
  }

  /// A name is taken to be a library's if the two mostly occur in the same files.
  private func isMember(_ name: Name, of library: String) -> Bool {
    if Self.libraryMembers[library]?.contains(name) == true { return true }
    let files = importers[library] ?? []
    let both = files.count { $0.names[name]?.isMember == true }
    guard both > 1, both * 2 > files.count else { return false }
    return both * 2 > staying.count { $0.names[name]?.isMember == true }
  }
}
