import LintelManifest
import LintelSupport

/// The files that a new module starts with.
///
/// A template is a folder. `Tests` becomes the module's tests, `Wiring` goes beside the app's feature list, each folder
/// that the kind `owns` goes to its place, and the rest becomes the module's folder. A `.template` ending is dropped.
/// With `modules` in the kind's scaffold, that folder holds several modules.
package struct Template: Sendable {
  package enum Destination: Hashable, Sendable {
    case sources, tests, wiring
    case owned(OwnedFolder)

    /// Its folder in the template.
    fileprivate var folder: String {
      switch self {
      case .sources: ""
      case .tests: "Tests"
      case .wiring: "Wiring"
      case .owned(let owned): owned.name
      }
    }
  }

  package struct File: Sendable {
    package let destination: Destination
    /// The path from the destination's folder.
    package let path: String
    package let text: String

    /// Whether it is Swift that stands directly in the module's own folder, and describes no build.
    package let isEntryPoint: Bool

    fileprivate init(
      destination: Destination,
      path: String,
      text: String,
      isEntryPoint: Bool = false
    ) {
      self.destination = destination
      self.path = path
      self.text = text
      self.isEntryPoint = isEntryPoint
    }
  }

  private let folder: String
  private let files: [File]
  /// The name of one of the module's items. By default it is the singular of the module's name.
  package var item: String?
  /// Names that an item cannot have, besides those that the template itself uses.
  package var takenNames: Set<String> = []

  /// The kind's template, or a plain one if it names none.
  package init(of kind: Kind, in root: String) throws {
    guard let place = kind.template else {
      guard kind.scaffold.modules.isEmpty else {
        throw Failure(
          "the scaffold of \(kind.name) has modules, and no template",
          remedy: "Give the kind a 'template'.")
      }
      folder = "the built-in template"
      files = Self.builtIn
      return
    }
    folder = place.path
    let contents = try Files.contents(of: Path.join(root, place.path))
    let visible = contents.filter { !Path.name(of: $0).hasPrefix(".") }
    files = try visible.map { path in
      let destination = Self.destination(of: path, for: kind)
      var inner = Path.relative(path, to: destination.folder) ?? path
      if inner.hasSuffix(Self.fileEnding) { inner.removeLast(Self.fileEnding.count) }
      let file = try TextFile(reading: Path.join(place.path, path), in: root)
      return File(destination: destination, path: inner, text: file.text)
    }
    guard files.contains(where: { $0.destination == .sources }) else {
      throw Failure(
        "the template \(place.path) has no source file",
        remedy: "Add one, such as {{Name}}.swift.template.",
        at: place.location)
    }
    for module in kind.scaffold.modules {
      if visible.contains(where: { Path.isInside($0, module.folder) }) { continue }
      throw Failure(
        "the template \(place.path) has no file in \(module.folder)",
        remedy: "Add one, or correct the folder's name.",
        at: module.location)
    }
  }

  package var hasTests: Bool { files.contains { $0.destination == .tests } }

  /// The files of one module, without their text.
  package func layout(for module: String, of kind: Kind) throws -> [File] {
    let values = try values(for: module, of: kind)
    let mainFolder = kind.scaffold.mainModule?.folder ?? ""
    let entryFolder = try Self.fill(mainFolder, for: module, of: kind)
    return try files.map { file in
      let path = try fill(file.path, with: values, from: file)
      let isBuildFile = isPackageManifest(path) || path == "Project.swift"
      let isSwiftSource = path.hasSuffix(".swift") && !isBuildFile
      let isInEntryFolder = file.destination == .sources && Path.parent(of: path) == entryFolder
      return File(
        destination: file.destination,
        path: path,
        text: "",
        isEntryPoint: isSwiftSource && isInEntryFolder)
    }
  }

  /// A name or a path of the kind's scaffold, with its placeholders replaced.
  package static func fill(
    _ text: String,
    for module: String,
    of kind: Kind
  ) throws -> String {
    let values = TemplateNames(module, of: kind).moduleValues
    return try fill(text, with: values, in: "the scaffold of \(kind.name)")
  }

  /// The paths that a module owns outside its folder and its tests, whether they exist or not.
  package static func ownedFolders(of module: Module) throws -> [String] {
    let kind = module.kind
    guard module.type != .test, kind.scaffold.isMainModule(module.name) else { return [] }
    return try kind.ownedFolders.map { try fill($0.path, for: module.name, of: kind) }
  }

  /// The files of one module.
  ///
  /// - Parameter imports: Further modules for its entry points to import.
  package func render(
    for module: String,
    of kind: Kind,
    imports: [String]
  ) throws -> [File] {
    let values = try values(for: module, of: kind)
    return try zip(files, layout(for: module, of: kind)).map { file, placed in
      var text = try fill(file.text, with: values, from: file)
      if placed.path.hasSuffix(".swift") {
        text = SwiftSource.addingImports(placed.isEntryPoint ? imports : [], to: text)
      }
      return File(
        destination: file.destination,
        path: placed.path,
        text: text,
        isEntryPoint: placed.isEntryPoint)
    }
  }

  /// Where a file of the template goes. A scaffold's own module folder wins over a folder such as `Tests`.
  private static func destination(
    of path: String, for kind: Kind
  ) -> Destination {
    let isOfModule = kind.scaffold.modules.contains { Path.isInside(path, $0.folder) }
    if isOfModule { return .sources }
    let others = kind.ownedFolders.map(Destination.owned) + [.tests, .wiring]
    return others.first { Path.isInside(path, $0.folder) } ?? .sources
  }

  private func values(
    for module: String, of kind: Kind
  ) throws -> [String: String] {
    let names = TemplateNames(module, of: kind)
    let itemValues = try names.itemValues(chosen: item) { word in
      takenNames.contains(word) || files.contains { $0.text.hasIdentifier(word) }
    }
    return names.moduleValues.merging(itemValues) { first, _ in first }
  }

  private func fill(
    _ text: String,
    with values: [String: String],
    from file: File
  ) throws -> String {
    let fileFolder = Path.join(folder, file.destination.folder)
    return try Self.fill(text, with: values, in: Path.join(fileFolder, file.path))
  }

  /// Replaces each `{{word}}`. Other double braces are Swift's own, and stay.
  private static func fill(
    _ text: String,
    with values: [String: String],
    in place: String
  ) throws -> String {
    var result = ""
    var rest = text[...]
    while let brace = rest.firstIndex(of: "{") {
      result += rest[..<brace]
      rest = rest[brace...]
      let word = rest.dropFirst(2).prefix(while: \.isLetter)
      let hasBraces = rest.hasPrefix("{{") && rest[word.endIndex...].hasPrefix("}}")
      guard hasBraces, !word.isEmpty else {
        result.append(rest.removeFirst())
        continue
      }
      guard let value = values[String(word)] else {
        throw Failure.unknown(
          "placeholder in \(place):",
          String(word),
          among: values.keys)
      }
      result += value
      rest = rest[word.endIndex...].dropFirst(2)
    }
    return result + rest
  }

  private static let fileEnding: String = ".template"

  private static let builtIn: [File] = [
    File(
      destination: .sources, path: "{{Module}}.swift",
      text: """
        /// The entry point of {{Module}}.
        public struct {{Name}}Module: Sendable {
          public let id: String = "{{id}}"

          public init() {}
        }

        """),
    File(
      destination: .tests, path: "{{Module}}Tests.swift",
      text: """
        import Testing
        import {{Module}}

        @Test func theModuleKnowsItsID() {
          #expect({{Name}}Module().id == "{{id}}")
        }

        """),
  ]
}

extension String {
  /// Whether the word stands by itself, outside a placeholder.
  fileprivate func hasIdentifier(_ word: String) -> Bool {
    split { !$0.isLetter && $0 != "{" && $0 != "}" }.contains { $0 == word }
  }
}
