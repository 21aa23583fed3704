import LintelSyntax

/// The initializers that well-known outside protocols require.
package enum RequiredInitializers {
  /// By protocol, the first label of each. Nil stands for `init()`, and `.absent` for a parameter with no label.
  package static let firstLabels: [Name: [Name?]] = [
    "RawRepresentable": ["rawValue"],
    "OptionSet": ["rawValue"],
    "Decodable": ["from"],
    "CodingKey": ["stringValue", "intValue"],
    "LosslessStringConvertible": [.absent],
    "ExpressibleByUnicodeScalarLiteral": ["unicodeScalarLiteral"],
    "ExpressibleByExtendedGraphemeClusterLiteral": ["extendedGraphemeClusterLiteral", "unicodeScalarLiteral"],
    "ExpressibleByStringLiteral": ["stringLiteral", "extendedGraphemeClusterLiteral", "unicodeScalarLiteral"],
    "ExpressibleByStringInterpolation": ["stringInterpolation"],
    "ExpressibleByIntegerLiteral": ["integerLiteral"],
    "ExpressibleByFloatLiteral": ["floatLiteral"],
    "ExpressibleByBooleanLiteral": ["booleanLiteral"],
    "ExpressibleByArrayLiteral": ["arrayLiteral"],
    "ExpressibleByDictionaryLiteral": ["dictionaryLiteral"],
    "Numeric": ["exactly"],
    "SetAlgebra": [nil, .absent],
    "RangeReplaceableCollection": [nil, .absent, "repeating"],
    "NSCoding": ["coder"],
    "App": [nil],
    "Widget": [nil],
    "WidgetBundle": [nil],
    "AppIntent": [nil],
    "ParsableArguments": [nil],
    "ParsableCommand": [nil],
    "AsyncParsableCommand": [nil],
  ]
}
