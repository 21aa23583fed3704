// Prints what the toolchain's SwiftParser finds in each file named on standard input, one fact a line.
import Foundation
import SwiftParser
import SwiftSyntax

final class Collector: SyntaxAnyVisitor {
  private let path: String
  private let converter: SourceLocationConverter

  init(path: String, tree: SourceFileSyntax) {
    self.path = path
    self.converter = SourceLocationConverter(fileName: path, tree: tree)
    super.init(viewMode: .sourceAccurate)
  }

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    if node.keyPathInParent == \IfConfigClauseSyntax.condition { return .skipChildren }
    switch node.as(SyntaxEnum.self) {
    case .importDecl(let node): node.path.first.map { record("import", $0.name, at: node.importKeyword) }
    case .structDecl(let node): record("struct", node.name, of: node)
    case .classDecl(let node): record("class", node.name, of: node)
    case .enumDecl(let node): record("enum", node.name, of: node)
    case .actorDecl(let node): record("actor", node.name, of: node)
    case .protocolDecl(let node): record("protocol", node.name, of: node)
    case .typeAliasDecl(let node): record("typealias", node.name, of: node)
    case .associatedTypeDecl(let node): record("associatedtype", node.name, of: node)
    case .macroDecl(let node): record("macro", node.name, of: node)
    case .initializerDecl(let node): record("initializer", node.initKeyword, of: node)
    case .subscriptDecl(let node): record("subscript", node.subscriptKeyword, of: node)
    case .extensionDecl(let node): name(of: node.extendedType).map { record("extension", $0, of: node) }
    case .functionDecl(let node): if case .identifier = node.name.tokenKind { record("function", node.name, of: node) }
    case .enumCaseDecl(let node): for element in node.elements { record("enumCase", element.name) }
    case .genericParameter(let node): record("genericParameter", node.name)
    case .functionParameter(let node): record("parameter", node.secondName ?? node.firstName)
    case .enumCaseParameter(let node): (node.secondName ?? node.firstName).map { record("parameter", $0) }
    case .closureParameter(let node): if node.type != nil { record("parameter", node.secondName ?? node.firstName) }
    case .variableDecl(let node): record(variables: node)
    case .declReferenceExpr(let node): record(use: node.baseName)
    case .identifierType(let node): record(use: node.name)
    case .memberType(let node): record(use: node.name)
    case .closureCapture(let node): if node.initializer == nil { record(use: node.name) }
    case .precedenceGroupName(let node): record(use: node.name)
    case .operatorPrecedenceAndTypes(let node): record(use: node.precedenceGroup)
    case .optionalBindingCondition(let node):
      if node.initializer == nil { node.pattern.firstToken(viewMode: .sourceAccurate).map(record(use:)) }
    case .attribute(let node): if isBuiltIn(node) { return .skipChildren }
    default: break
    }
    return .visitChildren
  }

  /// The attributes of the language name no type.
  private func isBuiltIn(_ attribute: AttributeSyntax) -> Bool {
    let name = attribute.attributeName.trimmedDescription
    let prefixes = ["IB", "NSManaged", "NSCopying", "GKInspectable", "UIApplicationMain", "NSApplicationMain"]
    let isCapitalized = name.first?.isUppercase == true
    return !isCapitalized || ["MainActor", "Sendable"].contains(name) || prefixes.contains(where: name.hasPrefix)
  }

  private func record(use name: TokenSyntax) {
    let text = name.text.trimmingCharacters(in: ["`"])
    let isAnonymous = text.drop { $0 == "$" }.allSatisfy(\.isNumber)
    guard !isAnonymous, !["self", "init", "Self", "Any", "Type", "Protocol"].contains(text) else { return }
    switch name.tokenKind {
    case .binaryOperator, .prefixOperator, .postfixOperator: break
    default: record("use", name)
    }
  }

  private func record(variables node: VariableDeclSyntax) {
    let kind = node.bindingSpecifier.text == "var" ? "variable" : "constant"
    for binding in node.bindings {
      let accessors = binding.accessorBlock?.accessors.as(AccessorDeclListSyntax.self)
      let isObserved = accessors?.first?.accessorSpecifier.text.hasSuffix("Set") == true
      let isStored = binding.accessorBlock == nil || isObserved
      for token in binding.pattern.tokens(viewMode: .sourceAccurate)
      where token.parent?.is(IdentifierPatternSyntax.self) == true {
        record(kind, token, of: node, extra: isStored ? ["stored"] : [])
      }
    }
  }

  private func name(of type: TypeSyntax) -> TokenSyntax? {
    type.as(IdentifierTypeSyntax.self)?.name ?? type.as(MemberTypeSyntax.self)?.name
  }

  private func record(
    _ kind: String,
    _ name: TokenSyntax,
    of node: some WithModifiersSyntax,
    extra: [String] = []
  ) {
    let words = node.modifiers.filter { $0.detail == nil }.map(\.name.text)
    let isStatic = words.contains("static") || words.contains("class")
    let isPrivate = words.contains("private") || words.contains("fileprivate")
    let isMember = node.parent?.is(MemberBlockItemSyntax.self) == true
    let flags = [(isMember, "member"), (isStatic, "static"), (isPrivate, "private")]
    let traits = flags.filter(\.0).map(\.1)
    record(kind, name, traits: traits + extra)
  }

  private func record(
    _ kind: String,
    _ name: TokenSyntax,
    at place: TokenSyntax? = nil,
    traits: [String] = []
  ) {
    let text = name.text.trimmingCharacters(in: ["`"])
    guard !text.isEmpty, text != "_", name.presence == .present else { return }
    let position = (place ?? name).positionAfterSkippingLeadingTrivia
    let line = converter.location(for: position).line
    print(([path, String(line), kind, text] + traits).joined(separator: "\t"))
  }
}

while let path = readLine() {
  let bytes = Array(try Data(contentsOf: URL(filePath: path)))
  let tree = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
  if tree.hasError {
    print([path, "0", "error", "syntax"].joined(separator: "\t"))
  }
  Collector(path: path, tree: tree).walk(tree)
}
