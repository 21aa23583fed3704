import LintelSupport

/// Writes declarations as Swift.
struct WireWriter {
  /// The protocols of every generated struct and union.
  static let valueProtocols: [String] = ["Codable", "Equatable", "Sendable"]

  let declarations: [WireDeclaration]
  let options: WireTypes.Options
  /// `public ` or nothing.
  let access: String
  var output: IndentedText = IndentedText()
  /// The supporting code that has been used so far.
  var usedSupport: Set<WireSupport> = []
  /// The declarations of the unions that are a case of another union.
  let innerUnions: Set<Int>
  private var imports: Set<String> = []
  private let children: [Int?: [Int]]
  private let outermostNames: Set<String>
  private let supportNames: [WireSupport: String]

  init(_ unnamed: [WireDeclaration], options: WireTypes.Options) {
    var declarations = unnamed
    let existing = options.protocols + options.existingTypes.values
    let modules = Set(existing.compactMap(Self.module))
    let isNamespaced = options.namespace != nil
    var scope = WireNames.assign(to: &declarations, isNamespaced: isNamespaced, modules: modules)
    let allNames = Set(declarations.map(\.name))
    let supportNames = WireSupport.allCases.map { piece in
      (piece, scope.claim(piece.rawValue, avoiding: allNames))
    }
    self.declarations = declarations
    self.options = options
    self.supportNames = Dictionary(uniqueKeysWithValues: supportNames)
    let cases = declarations.indices.flatMap { declarations.union(of: .declared($0))?.union.cases ?? [] }
    innerUnions = Set(cases.compactMap { declarations.union(of: $0.type)?.index })
    access = options.isPublic ? "public " : ""
    children = Dictionary(grouping: declarations.indices) { declarations[$0].parent }
    outermostNames = Set(declarations.filter { $0.parent == nil }.map(\.name))
  }

  mutating func source() -> String {
    if let namespace = options.namespace {
      output.comment("The requests and replies of the contract.")
      output.open("\(access)enum \(namespace) {")
    }
    writeDeclarations(in: nil)
    writeSupport(where: \.isPartOfTheTypes)
    if options.namespace != nil { output.close() }
    writeSupport { !$0.isPartOfTheTypes }
    let importLines = imports.sorted().map { "import \($0)" }
    return importLines.isEmpty ? output.text : importLines.text + "\n" + output.text
  }

  /// A type of Swift or Foundation, with its module if a schema has the same name.
  mutating func standard(_ name: String) -> String {
    let module = WireNames.standardTypes[name] ?? "Swift"
    if module != "Swift" { imports.insert(module) }
    return outermostNames.contains(name) ? "\(module).\(name)" : name
  }

  mutating func support(_ piece: WireSupport) -> String {
    usedSupport.formUnion([piece] + piece.requirements)
    return supportNames[piece] ?? piece.rawValue
  }

  /// The name of a type that the repository already has. Its module is added to the imports.
  mutating func existing(_ name: String) -> String {
    if let module = Self.module(of: name), module != "Swift" { imports.insert(module) }
    return name
  }

  /// How a type is written inside a declaration.
  mutating func spelling(of type: WireType, in scope: Int?) -> String {
    switch type {
    case .string: standard("String")
    case .bool: standard("Bool")
    case .int: standard("Int")
    case .int64: standard("Int64")
    case .uint64: standard("UInt64")
    case .decimal: standard("Decimal")
    case .json: support(.jsonValue)
    case .declared(let index): path(of: index, from: scope)
    case .array(let element): "[\(spelling(of: element, in: scope))]"
    case .dictionary(let value): "[\(standard("String")): \(spelling(of: value, in: scope))]"
    case .optional(let wrapped): spelling(of: wrapped, in: scope) + "?"
    }
  }

  /// Begins a struct or an enum, with the types that are nested in it.
  mutating func openType(
    _ keyword: String,
    _ index: Int,
    conformingTo protocols: [String],
    and others: [String] = []
  ) {
    let conformances = protocols.map { standard($0) } + others.map { existing($0) }
    let list = conformances.joined(separator: ", ")
    output.open("\(access)\(keyword) \(declarations[index].name): \(list) {")
    writeDeclarations(in: index)
    output.separate()
  }

  mutating func openDecodingInitializer() {
    output.separate()
    output.open("\(access)init(from decoder: any \(standard("Decoder"))) throws {")
  }

  mutating func openEncodingMethod() {
    output.separate()
    output.open("\(access)func encode(to encoder: any \(standard("Encoder"))) throws {")
  }

  private mutating func writeDeclarations(in parent: Int?) {
    for index in children[parent] ?? [] {
      let declaration = declarations[index]
      output.separate()
      output.comment(declaration.summary)
      switch declaration.body {
      case .alias(let type):
        let aliased = spelling(of: type, in: parent)
        // A whole reply may be a collection of numbers, which has no property to wrap.
        if declarations.holdsOnlyDecimals(type), declarations.resolved(type) != .decimal {
          _ = support(.clampedDecimal)
        }
        output.line("\(access)typealias \(declaration.name) = \(aliased)")
      case .existing(let name):
        output.line("\(access)typealias \(declaration.name) = \(existing(name))")
      case .wrapper(let type):
        writeWrapper(index, of: type)
      case .structure(let properties, let additional):
        writeStructure(index, properties: properties, additional: additional)
      case .openEnum(let rawType, let values):
        writeOpenEnum(index, rawType: rawType, values: values)
      case .union(let union):
        writeUnion(index, union)
      }
    }
  }

  private mutating func writeSupport(where isIncluded: (WireSupport) -> Bool) {
    for piece in WireSupport.allCases {
      guard usedSupport.contains(piece), isIncluded(piece) else { continue }
      output.separate()
      // Every second part of a template is a name between two dollar signs.
      let parts = piece.template.split(separator: "$", omittingEmptySubsequences: false)
      let filled = parts.enumerated().map { index, part in
        index.isMultiple(of: 2) ? String(part) : value(ofPlaceholder: String(part))
      }
      for line in filled.joined().lines { output.line(line) }
    }
  }

  private mutating func value(ofPlaceholder name: String) -> String {
    if name == "access" { return access }
    guard let piece = WireSupport(rawValue: name) else { return standard(name) }
    return support(piece)
  }

  private func path(of index: Int, from scope: Int?) -> String {
    let declaration = declarations[index]
    guard let parent = declaration.parent, parent != scope else { return declaration.name }
    return path(of: parent, from: nil) + "." + declaration.name
  }

  private static func module(of type: String) -> String? {
    type.contains(".") ? String(type.prefix { $0 != "." }) : nil
  }
}
