import LintelManifest
import LintelSupport
import LintelSyntax

// A conformance is needed only where the file could have the type, and its protocol could be asked for.
extension UseJudge {
  /// For protocols that few functions ask for, a part of some word of any code that calls one of those.
  private static let signs: [Name: [String]] = {
    let failing = ["error", "throw", "fail", "result"]
    let coding = ["code", "coding", "codable"]
    return [
      "Error": failing, "LocalizedError": failing,
      "Codable": coding, "Decodable": coding, "Encodable": coding,
      "CaseIterable": ["allcases"],
      "RawRepresentable": ["rawvalue", "storage"],
      "CustomStringConvertible": ["description"],
      "CustomDebugStringConvertible": ["description"],
      "Identifiable": ["foreach", "list", "table", "outline", "chart", "item", "data"],
    ]
  }()

  /// For the last word of a type's name, other words for its values.
  private static let synonyms: [String: [String]] = [
    "rect": ["frame", "bounds"],
    "point": ["center", "origin", "offset", "location", "position"],
    "coordinate": ["center"],
    "insets": ["inset", "margins"],
    "url": ["directory", "path"],
    "date": ["now", "time"],
  ]

  private static let identifiable: Name = "Identifiable"
  private static let identity: [Name] = ["id", "ID"]
  /// Their protocols are in the standard names, or start with a prefix such as `NS`.
  private static let basicFrameworks: [String] = ["Foundation", "UIKit", "AppKit"]

  func mayRely(on conformance: SymbolReference) -> Bool {
    let (protocols, outside) = supertypes(of: conformance)
    // A marker protocol that another protocol inherits, such as Sendable, adds nothing to the type.
    let asked = outside.filter { name, _ in
      !StandardNames.markerProtocols.contains(name)
        || conformance.inheritedNames.contains(name)
    }
    // A conformance to an outside protocol belongs with its type, since another module may add it only with a warning.
    let isOfOwnType = index.types(extendedBy: conformance).contains {
      $0.file.unit == file.unit
    }
    if isOfOwnType, !asked.isEmpty { return true }
    guard mayHold(typeOf: conformance) else { return false }
    if protocols.contains(where: { mayAsk(for: $0, of: conformance) }) { return true }
    guard isActive || sites.hasDictionary, isHintedAt(typeOf: conformance) else {
      return false
    }
    return asked.contains {
      mayAsk(forOutside: $0.name, knownTo: $0.file, of: conformance.name)
    }
  }

  /// Whether the file gives some sign of an outside type: its name, a word of that, or an import of its framework.
  private func isHintedAt(typeOf conformance: SymbolReference) -> Bool {
    let type = conformance.name
    if search.isWritten(type) || SystemTypes.isMadeByLanguage(type) { return true }
    if StandardNames.library.contains(type) { return true }
    let words = readSites(conformance.file)?.spelling(of: type)?.words
    // Every file has the word String, so `NSAttributedString` is told by "attributed".
    let telling = words?.last { $0.count > 2 && !SystemTypes.isMadeByLanguage(Name($0)) }
    guard let last = telling?.lowercased() else { return true }
    let hints = [last] + Self.synonyms[last, default: []]
    if sites.hasWord(containingAnyOf: hints) { return true }
    let homes = conformance.file.outsideImports.filter {
      !Self.basicFrameworks.contains($0)
    }
    guard !SystemTypes.isConcrete(type) else { return false }
    return homes.contains(where: visibleFrameworks.contains)
  }

  /// Whether the file has code, generic arguments or a conformance. A plain declaration asks for no protocol.
  private var isActive: Bool {
    if sites.hasCode || file.outline.refers(to: "<") { return true }
    return file.outline.symbols.indices.contains { position in
      let symbol = SymbolReference(file: file, index: position)
      let hasAttribute = symbol.signature.contains { mention in
        mention.roles.contains(.attribute)
          && !StandardNames.attributes.contains(mention.name)
      }
      return hasAttribute
        || (symbol.kind != .protocol && !symbol.inheritedNames.isEmpty)
    }
  }

  /// Whether it has anything that a function or a rule of the language could ask a protocol of.
  private var mayAskImplicitly: Bool {
    let keywords: [Name] = [
      "for", "case", "throw", "await", "async", "static", "actor",
    ]
    if sites.hasDictionary
      || keywords.contains(where: { sites.spelling(of: $0) != nil })
    {
      return true
    }
    return file.outline.mentions.contains { mention in
      let roles = mention.roles
      if !roles.isDisjoint(with: [.operator, .inherited, .attribute]) { return true }
      let mayBeCall = roles.contains(.member) || roles.contains(.called)
      return mayBeCall && !roles.contains(.declared)
    }
  }

  private func mayAsk(for own: SymbolReference, of conformance: SymbolReference) -> Bool {
    if search.hasFollowed(own), isActive { return true }
    return index.bodies(of: own).flatMap(\.members).contains { member in
      let marks = search.marks(of: member.mentionedAs)
      if marks.contains(.requirement), member.parent != own { return true }
      if StandardNames.implicitMembers.contains(member.mentionedAs), sites.hasCode {
        return true
      }
      if member.kind == .operator { return search.isWritten(member.name) }
      return hasSite(for: member, addedBy: conformance)
    }
  }

  private func mayAsk(
    forOutside name: Name, knownTo declaringFile: OutlinedFile, of type: Name
  ) -> Bool {
    if search.isWritten(name) { return true }
    let spelling = readSites(declaringFile)?.spelling(of: name) ?? ""
    if spelling.isEmpty || spelling.hasPrefix("ExpressibleBy") { return sites.hasCode }
    guard mayAskImplicitly else { return false }
    let visible = visibleFrameworks
    // A third party's module may ask for any protocol, and may re-export any module.
    let usesThirdParty = !visible.allSatisfy(PlatformModules.contains)
    if let signs = Self.signs[name] {
      return (usesThirdParty && !outsideNames.isEmpty)
        || hasSign(of: name, among: signs)
    }
    let isOfObjectiveC = spelling.prefix(2).allSatisfy(\.isUppercase)
    if isOfObjectiveC || StandardNames.library.contains(name) { return true }
    let homes = declaringFile.outsideImports.filter {
      !Self.basicFrameworks.contains($0)
    }
    if homes.isEmpty || SystemTypes.basicProtocols.contains(name) { return true }
    // Every file has strings and numbers, so for those it takes a module of the same family, as RxCocoa is of RxSwift.
    if usesThirdParty, !SystemTypes.isMadeByLanguage(type) { return true }
    let families = visible.map(\.words.first)
    return homes.contains { families.contains($0.words.first) }
  }

  private func hasSign(of name: Name, among signs: [String]) -> Bool {
    if name == Self.identifiable {
      if Self.identity.contains(where: { !sites.sites(of: $0).isEmpty }) { return true }
      // Only SwiftUI and the frameworks around it ask for it.
      if visibleFrameworks.allSatisfy(Self.basicFrameworks.contains) { return false }
    }
    let heirs = StandardNames.impliedNames.filter { $0.value.contains(name) }.keys
    if heirs.contains(where: { $0 != "String" && $0 != "Int" && search.isWritten($0) }) {
      return true
    }
    return sites.hasWord(containingAnyOf: signs)
  }

  /// The outside modules that the file imports, or gets through a re-export, and what those load.
  private var visibleFrameworks: [String] {
    let modules = [file.module] + file.imports.compactMap(\.target)
    let shown = file.outsideImports + modules.flatMap(index.frameworks(shownBy:))
    return shown
      + shown.flatMap(SystemFrameworks.loaded).filter(Self.loadedByImport.contains)
  }

  private static let loadedByImport: [String] = [
    "Combine", "CoreGraphics", "QuartzCore",
  ]
}
