/// A name in a file that is not Swift, which may mean a Swift declaration.
package struct ForeignMention: Sendable {
  /// How the file uses the name.
  package enum Role: UInt8, Sendable {
    /// A class that is looked up at run time, such as a `customClass` or a principal class.
    case className
    /// An outlet, an action, a part of a key path, or a property of a model.
    case member
    /// A word of Objective-C, C or C++, outside comments and strings.
    case code
    /// A word of a string, which code may look up at run time.
    case string
    /// What Swift may call something that Objective-C spells longer: `pay` for `payWithCard:`, `title` for
    /// `setTitle:`, and `Tone` for its case `ToneLoud`. Only a declaration that Objective-C sees can be meant.
    case stem
  }

  /// The module that is written with the name.
  package enum Qualifier: Hashable, Sendable {
    case unqualified
    /// The module of the target that holds the file, as in `$(PRODUCT_MODULE_NAME).SceneDelegate`.
    case ownModule
    case module(Name)
  }

  package let name: Name
  package let role: Role
  package let qualifier: Qualifier
  /// The offsets of the word that the name comes from.
  package let range: Range<Int>
}

/// The kinds of file, other than Swift, that can name a Swift declaration.
package enum ForeignFormat: Sendable {
  /// Objective-C, C or C++.
  case cFamily
  /// A storyboard or a xib.
  case interface
  /// A Core Data model or mapping model.
  case model
  /// A property list in any of its three forms. Intent definitions and scene archives are property lists too.
  case propertyList
  case scriptingDefinition
  /// A project file or a spec, where only a few settings name a class.
  case project
  /// An xcconfig, any of whose values a property list may use.
  case configuration
}

/// What one file that is not Swift names. A name is listed once for each way in which the file uses it.
package struct ForeignScan: Sendable {
  package var mentions: [ForeignMention] = []
  /// The modules whose generated `-Swift.h` header it imports.
  package var swiftHeaders: [String] = []
}

extension SourceText {
  /// The names in this text. A binary property list must go through `decodingBinaryPropertyList` first.
  package func foreignNames(as format: ForeignFormat) -> ForeignScan {
    withBytes { bytes in
      var scanner = ForeignScanner(bytes: bytes)
      switch format {
      case .cFamily: scanner.scanCode()
      case .interface, .model, .scriptingDefinition: scanner.scanMarkup(of: format)
      case .propertyList where scanner.startsWithTag: scanner.scanMarkup(of: format)
      case .project: scanner.scanSettings()
      case .propertyList, .configuration:
        scanner.scanSettings()
        scanner.addPaths(in: 0..<bytes.count, as: .string)
      }
      return scanner.scan
    }
  }
}
