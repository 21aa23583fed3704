// Types with no members of note. Each class has its whole chain of superclasses.
extension SystemInterface {
  static let classes: String = """
    class NSObject: NSObjectProtocol, Hashable, CustomStringConvertible; class NSString: NSObject
    class NSAttributedString: NSObject; class NSError: NSObject; class NSCoder: NSObject; class NSLocale: NSObject
    class NSNumber: NSObject; class NSDate: NSObject; class NSData: NSObject; class NSURL: NSObject
    class NSLock: NSObject; class NSRecursiveLock: NSObject; class Bundle: NSObject; class FileManager: NSObject
    class UserDefaults: NSObject; class NotificationCenter: NSObject; class Formatter: NSObject; class Timer: NSObject
    class Operation: NSObject; class OperationQueue: NSObject; class ProcessInfo: NSObject; class URLSession: NSObject
    class URLSessionTask: NSObject; class URLSessionConfiguration: NSObject; class URLResponse: NSObject
    class URLProtocol: NSObject; class ValueTransformer: NSObject; class NSRegularExpression: NSObject
    class DispatchQueue: NSObject; class DispatchGroup: NSObject; class DispatchSemaphore: NSObject
    class DispatchWorkItem: NSObject; class Thread: NSObject; class NSUserActivity: NSObject
    class NSLayoutConstraint: NSObject; class NSManagedObject: NSObject; class NSManagedObjectContext: NSObject
    class NSPersistentContainer: NSObject; class NSEntityMigrationPolicy: NSObject; class UIResponder: NSObject
    class UIColor: NSObject; class UIImage: NSObject; class UIFont: NSObject; class UIScreen: NSObject
    class UIDevice: NSObject; class UIGestureRecognizer: NSObject; class UICollectionViewLayout: NSObject
    class UIBezierPath: NSObject; class UIBarItem: NSObject; class UINavigationItem: NSObject
    class UITraitCollection: NSObject; class UIActivity: NSObject; class UIPresentationController: NSObject
    class UIStoryboard: NSObject; class UIPasteboard: NSObject; class UIPercentDrivenInteractiveTransition: NSObject
    class UICollectionViewLayoutAttributes: NSObject; class UIAlertAction: NSObject; class UILayoutGuide: NSObject
    class CALayer: NSObject; class CAAnimation: NSObject; class NSResponder: NSObject; class NSColor: NSObject
    class NSImage: NSObject; class NSFont: NSObject; class WKInterfaceController: NSObject; class AVPlayer: NSObject
    class AVPlayerItem: NSObject; class UNNotificationServiceExtension: NSObject; class INExtension: NSObject
    class XCTest: NSObject; class XCTestCase: XCTest; class NSMutableAttributedString: NSAttributedString
    class HTTPURLResponse: URLResponse; class DateFormatter: Formatter; class NumberFormatter: Formatter
    class ISO8601DateFormatter: Formatter; class DateComponentsFormatter: Formatter
    class ByteCountFormatter: Formatter; class CAShapeLayer: CALayer; class CAGradientLayer: CALayer
    class UIBarButtonItem: UIBarItem; class UITabBarItem: UIBarItem; class UITapGestureRecognizer: UIGestureRecognizer
    class UIPanGestureRecognizer: UIGestureRecognizer; class UILongPressGestureRecognizer: UIGestureRecognizer
    class UIView: UIResponder; class UIViewController: UIResponder; class UIApplication: UIResponder
    class UIScene: UIResponder; class UIWindowScene: UIScene; class UIControl: UIView; class UILabel: UIView
    class UIImageView: UIView; class UIScrollView: UIView; class UIStackView: UIView; class UIWindow: UIView
    class UISearchBar: UIView; class UITableViewCell: UIView; class UIPickerView: UIView
    class UICollectionReusableView: UIView; class UITableViewHeaderFooterView: UIView; class UINavigationBar: UIView
    class UITabBar: UIView; class UIToolbar: UIView; class UIVisualEffectView: UIView; class UIProgressView: UIView
    class UIActivityIndicatorView: UIView; class WKWebView: UIView; class MKMapView: UIView
    class MKAnnotationView: UIView; class UIButton: UIControl; class UITextField: UIControl; class UISwitch: UIControl
    class UISlider: UIControl; class UISegmentedControl: UIControl; class UIRefreshControl: UIControl
    class UIDatePicker: UIControl; class UIPageControl: UIControl; class UITableView: UIScrollView
    class UICollectionView: UIScrollView; class UITextView: UIScrollView
    class UICollectionViewCell: UICollectionReusableView; class UICollectionViewListCell: UICollectionViewCell
    class UICollectionViewFlowLayout: UICollectionViewLayout
    class UICollectionViewCompositionalLayout: UICollectionViewLayout; class UINavigationController: UIViewController
    class UITabBarController: UIViewController; class UITableViewController: UIViewController
    class UICollectionViewController: UIViewController; class UIAlertController: UIViewController
    class UIPageViewController: UIViewController; class UISplitViewController: UIViewController
    class UISearchController: UIViewController; class UIActivityViewController: UIViewController
    class UIHostingController: UIViewController; class SFSafariViewController: UIViewController
    class AVPlayerViewController: UIViewController; class NSView: NSResponder; class NSViewController: NSResponder
    class NSWindow: NSResponder; class NSWindowController: NSResponder; class NSApplication: NSResponder
    """

  static let protocols: String = """
    protocol Sendable; protocol AnyObject; protocol Copyable; protocol Escapable; protocol BitwiseCopyable
    protocol SendableMetatype; protocol Actor: Sendable; protocol GlobalActor; protocol Equatable
    protocol Hashable: Equatable; protocol Comparable: Equatable; protocol Strideable: Comparable; protocol Decodable
    protocol Encodable; protocol CodingKey: CustomStringConvertible; protocol Error: Sendable
    protocol LocalizedError: Error; protocol CustomNSError: Error; protocol CustomStringConvertible
    protocol CustomDebugStringConvertible; protocol CustomReflectable
    protocol LosslessStringConvertible: CustomStringConvertible; protocol TextOutputStream
    protocol RandomNumberGenerator; protocol _ExpressibleByLiteral
    protocol ExpressibleByUnicodeScalarLiteral: _ExpressibleByLiteral
    protocol ExpressibleByExtendedGraphemeClusterLiteral: _ExpressibleByLiteral
    protocol ExpressibleByStringLiteral: _ExpressibleByLiteral
    protocol ExpressibleByStringInterpolation: ExpressibleByStringLiteral
    protocol ExpressibleByIntegerLiteral: _ExpressibleByLiteral
    protocol ExpressibleByFloatLiteral: _ExpressibleByLiteral
    protocol ExpressibleByBooleanLiteral: _ExpressibleByLiteral
    protocol ExpressibleByArrayLiteral: _ExpressibleByLiteral
    protocol ExpressibleByDictionaryLiteral: _ExpressibleByLiteral; protocol AdditiveArithmetic: Equatable
    protocol Numeric: AdditiveArithmetic, ExpressibleByIntegerLiteral; protocol SignedNumeric: Numeric
    protocol AsyncIteratorProtocol; protocol ObservableObject; protocol Subject: Publisher; protocol Cancellable
    protocol App; protocol Scene; protocol Widget; protocol WidgetBundle; protocol PreviewProvider
    protocol Animatable; protocol Shape: View, Animatable; protocol ShapeStyle; protocol EnvironmentKey
    protocol PreferenceKey; protocol DynamicProperty; protocol TimelineEntry; protocol NSObjectProtocol
    protocol NSCopying; protocol NSCoding; protocol NSSecureCoding: NSCoding; protocol UITableViewDataSource
    protocol UITableViewDelegate: UIScrollViewDelegate; protocol UICollectionViewDataSource
    protocol UICollectionViewDelegate: UIScrollViewDelegate
    protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate; protocol UIScrollViewDelegate
    protocol UITextFieldDelegate; protocol UIGestureRecognizerDelegate
    protocol BinaryInteger: Numeric, Hashable, Strideable, Codable, CustomStringConvertible
    protocol FixedWidthInteger: BinaryInteger, LosslessStringConvertible
    protocol SignedInteger: BinaryInteger, SignedNumeric; protocol UnsignedInteger: BinaryInteger
    protocol FloatingPoint: SignedNumeric, Hashable, Strideable
    protocol BinaryFloatingPoint: FloatingPoint, Codable, CustomStringConvertible
    protocol KeyedDecodingContainerProtocol; protocol KeyedEncodingContainerProtocol
    """
}
