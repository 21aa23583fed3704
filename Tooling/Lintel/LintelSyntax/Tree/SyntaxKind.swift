/// What a `SyntaxNode` stands for. Each comment gives an example, and then the node's children if it has any.
///
/// An expression is a flat list of operands, suffixes and operators: `a.b(c) + d` is an identifier, a member, a call,
/// an operator and an identifier.
@usableFromInline
package enum SyntaxKind: Sendable {
  // MARK: Suffixes

  /// `.name` after a value. A name with a leading underscore has a `backedName`.
  case member
  /// `.$name`, named without the sign.
  case projectedMember
  /// `.0`. Its number is the index.
  case tupleIndex
  /// `(…)`, or closures alone: arguments and trailing closures. The flag is set for a name such as `pay(_:to:)`.
  case call
  /// `[…]` after a value: arguments and trailing closures.
  case subscriptCall
  /// `<A, B>`: types.
  case genericArguments
  case optionalChain, forceUnwrap, postfixOperator

  // MARK: Between operands

  case infixOperator, assignment
  /// `? value :`: an expression.
  case ternary
  /// `as T`, `as! T`, or with the flag `as? T`: a type.
  case cast
  /// `is T`: a type.
  case typeTest

  // MARK: Before an operand

  case prefixOperator, optionalTry
  /// `&` before an argument.
  case inoutMarker

  // MARK: Operands

  /// A name with no dot before it. One with a leading underscore has a `backedName`.
  case identifier
  /// `$name`, named without the sign.
  case projectedIdentifier
  /// `$0`. Its number is the index.
  case anonymousParameter
  /// `.name` with no value before it.
  case implicitMember
  case selfValue, superValue, nilLiteral, booleanLiteral, integerLiteral, floatLiteral, regexLiteral, wildcard
  /// A `call` for each interpolation. Its number is its end, and so is the number of each call.
  case stringLiteral
  /// `(a, b)` or `(a)`: arguments.
  case tuple
  /// `[a, b]`, or with the flag `[key: value]`: an expression for each element, key and value.
  case collectionLiteral
  /// Attributes, captures, parameters, the result's annotation and a block. The flag is set if it uses `$1` or above.
  case closure
  /// `\Card.number`: its root, if that is written, and suffixes.
  case keyPath
  /// `#name`. Its offset is that of the name.
  case macroExpansion
  /// The `+` in `reduce(0, +)`.
  case operatorValue
  /// `any P` or `@Sendable () -> Void` in an expression: a type.
  case typeValue
  /// A name that a pattern or a parameter declares.
  case binding

  // MARK: Parts of expressions

  /// Operands, suffixes and operators.
  case expression
  /// An expression, named by its label.
  case argument, trailingClosure
  /// `= value`: an expression. Its number is its end.
  case initialValue
  /// `[name = value]`: an expression.
  case capture
  /// The name `state` in `_state`, which may be the storage of a wrapped property.
  case backedName

  // MARK: Statements

  /// Statements.
  case block
  /// Attributes, a pattern, an annotation, an initial value and accessors. The flag is set for `var`.
  case localVariable
  /// `let name = value` in a condition, with the children of a local variable.
  case optionalBinding
  /// `case pattern = value` in a condition, with the children of a local variable.
  case patternCondition
  /// An `if` with all of its `else` parts, or a `while`: branches.
  case ifStatement
  /// Conditions, and then a block.
  case branch, guardStatement
  /// A pattern, an annotation, the sequence as an initial value, a condition and a block.
  case forStatement
  /// The subject, and cases.
  case switchStatement
  /// Patterns, where clauses and a block.
  case switchCase, catchClause
  /// `where condition`: an expression.
  case whereClause
  /// An expression.
  case returnStatement, throwStatement

  // MARK: Declarations

  /// Its parts in source order, and the declarations inside it. Its number is its index in `SyntaxTree.declarations`.
  case declaration
  /// An attribute that may be a type or a macro: a named type, and a call if it has arguments.
  case attribute
  /// An attribute of the language, such as `@available`. Its offset is that of the name.
  case builtinAttribute
  /// Attributes, a binding, an annotation and an initial value. It is named by its label. The flag is set if a call
  /// may leave it out.
  case parameter
  /// The type of a property, parameter or result, or the type that is aliased or extended. Its number is its end.
  case annotation
  /// The types after a colon. Its number is its end.
  case inheritance
  /// `A: B`, or with the flag `A == B`: two types.
  case genericRequirement
  /// `throws(E)`: a type.
  case thrownType
  /// `get`, `set` or an observer, by that name: a binding and a block.
  case accessor

  // MARK: Types

  /// `A<B>.C`: generic arguments and member types.
  case namedType
  /// `.C<D>` in a named type: generic arguments.
  case memberType
  /// `T?`, or with the flag `T!`: a type.
  case optionalType
  /// `[T]`, or with the flag `T...`: a type.
  case arrayType
  /// `[K: V]`: two types.
  case dictionaryType
  /// Tuple elements.
  case tupleType
  /// A type, named by its label.
  case tupleElement
  /// A tuple type, a thrown type and the result.
  case functionType
  /// `A & B`: types.
  case compositionType
  /// Attributes, and then a type.
  case attributedType

  @inlinable @inline(__always)
  package var isSuffix: Bool { rank <= Self.postfixOperator.rank }

  /// Whether it stands between two operands, or is a cast.
  @inlinable @inline(__always)
  package var isBinary: Bool { !isSuffix && rank <= Self.typeTest.rank }

  @inlinable @inline(__always)
  package var isType: Bool { rank >= Self.namedType.rank }

  @inlinable @inline(__always)
  var rank: UInt8 { unsafeBitCast(self, to: UInt8.self) }
}
