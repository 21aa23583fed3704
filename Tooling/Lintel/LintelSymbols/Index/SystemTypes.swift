import LintelSyntax

/// What lintel knows of the most used types of Swift and of Apple's SDKs. A type that is missing here may be anything.
enum SystemTypes {
  /// The protocols of Swift and Foundation that `StandardNames.library` lacks.
  static let basicProtocols: NameSet = NameSet(
    StandardNames.names(
      """
      Strideable AdditiveArithmetic SignedNumeric SetAlgebra BidirectionalCollection MutableCollection
      RangeReplaceableCollection LosslessStringConvertible TextOutputStream TextOutputStreamable CodingKeyRepresentable
      CVarArg CustomNSError RecoverableError DataProtocol ContiguousBytes FormatStyle ParseStrategy SortComparator
      """))

  /// Literals, operators and the standard library's members give these without naming them.
  private static let languageValues: NameSet = NameSet(
    StandardNames.names(
      """
      String Substring Character Bool Int UInt8 Double Array ArraySlice Dictionary Set Range ClosedRange Result
      """))

  /// None of these is an alias, or looks up members dynamically.
  private static let foundationValues: NameSet = NameSet(
    StandardNames.names(
      """
      Int32 Int64 UInt UInt32 UInt64 Float Date Data URL URLRequest URLComponents UUID Decimal Locale Calendar TimeZone
      DateComponents IndexPath IndexSet Notification CGFloat CGPoint CGSize CGRect
      """))

  private static let literalValues: NameSet = NameSet(
    StandardNames.names("Int32 Int64 UInt UInt32 UInt64 Float Decimal CGFloat IndexPath IndexSet NSString"))

  private static let interfaceValues: NameSet = NameSet(
    StandardNames.names("Color Font Image Text EdgeInsets UIEdgeInsets"))

  /// Each line has a class, and then classes that inherit directly from it.
  private static let foundationClasses: [Name: Name] = superclassTable(
    """
    NSObject NSObject NSString NSAttributedString NSError NSCoder NSLocale Bundle FileManager UserDefaults URLSession
    NSObject NotificationCenter Formatter Timer Operation DispatchQueue
    NSAttributedString NSMutableAttributedString
    Formatter DateFormatter NumberFormatter
    """)

  private static let interfaceClasses: [Name: Name] = superclassTable(
    """
    NSObject UIResponder UIColor UIImage UIFont UIScreen UIDevice UIGestureRecognizer UICollectionViewLayout CALayer
    UIResponder UIView UIViewController UIApplication
    UIView UIControl UILabel UIImageView UIScrollView UIStackView UIWindow UISearchBar UITableViewCell
    UIView UICollectionReusableView UITableViewHeaderFooterView
    UIControl UIButton UITextField UISwitch UISlider
    UIScrollView UITableView UICollectionView UITextView
    UICollectionReusableView UICollectionViewCell
    UICollectionViewLayout UICollectionViewFlowLayout
    UIViewController UINavigationController UITabBarController UITableViewController UIAlertController
    """)

  static var concreteTypes: [Name] {
    let values = languageValues.names + foundationValues.names + interfaceValues.names
    return values + Array(foundationClasses.keys) + Array(interfaceClasses.keys)
  }

  static func isValue(_ type: Name) -> Bool {
    languageValues.contains(type) || foundationValues.contains(type)
      || interfaceValues.contains(type)
  }

  static func isClass(_ type: Name) -> Bool { superclass(of: type) != nil }

  static func isConcrete(_ type: Name) -> Bool { isValue(type) || isClass(type) }

  /// Whether a literal can stand for it, though a literal alone has another type.
  static func isMadeByLiteral(_ type: Name) -> Bool { literalValues.contains(type) }

  static func isMadeByLanguage(_ type: Name) -> Bool { languageValues.contains(type) }

  static func isOfFoundation(_ type: Name) -> Bool {
    foundationValues.contains(type) || foundationClasses[type] != nil
      || type == "TimeInterval"
  }

  /// Whether it is from UIKit or SwiftUI.
  static func isOfInterface(_ type: Name) -> Bool {
    interfaceValues.contains(type) || interfaceClasses[type] != nil || type == "View"
  }

  /// Whether a type cannot become one of SwiftUI's views by being, or inheriting from, this one.
  static func isNeverView(_ type: Name) -> Bool {
    if interfaceValues.contains(type) || type == "Never" { return false }
    return isConcrete(type) || StandardNames.library.contains(type)
  }

  /// The class and the classes above it. For any other type, that type alone.
  static func superclasses(of type: Name) -> [Name] {
    Array(sequence(first: type) { $0 == "NSObject" ? nil : superclass(of: $0) })
  }

  private static func superclass(of type: Name) -> Name? {
    foundationClasses[type] ?? interfaceClasses[type]
  }

  private static func superclassTable(_ text: String) -> [Name: Name] {
    var table: [Name: Name] = [:]
    for line in text.split(separator: "\n") {
      let names = StandardNames.names(String(line))
      for subclass in names.dropFirst() { table[subclass] = names[0] }
    }
    return table
  }
}
