import LintelSyntax

/// The types of Apple's frameworks whose names have no prefix, so that an app may well declare one of the same name.
enum FrameworkTypes {
  private static let names: [String: NameSet] = [
    "Foundation": """
    AttributedString Bundle ByteCountFormatter Calendar Category CharacterSet CocoaError ComparisonResult Data Date
    DateComponents DateFormatter DateInterval Decimal Dimension DispatchGroup DispatchQueue DispatchSemaphore
    DispatchTime DispatchWorkItem Expression FileHandle FileManager FileWrapper FormatStyle Formatter Host HTTPCookie
    HTTPURLResponse IndexPath IndexSet InputStream ISO8601DateFormatter JSONDecoder JSONEncoder JSONSerialization
    Locale LocalizedError Measurement Method Notification NotificationCenter NumberFormatter Operation OperationQueue
    OutputStream Pipe Port Predicate Process ProcessInfo Progress Protocol RunLoop Scanner Selector SortDescriptor
    SortOrder Stream Thread TimeInterval Timer TimeZone UndoManager Unit URL URLCache URLComponents URLError
    URLQueryItem URLRequest URLResponse URLSession UserDefaults UUID XMLParser
    """,
    "Combine": """
    AnyCancellable AnyPublisher Cancellable CurrentValueSubject Deferred Empty Fail Future Just ObservableObject
    PassthroughSubject Published Publisher Record Scheduler Subject Subscriber Subscription
    """,
    "SwiftUI": """
    Alert Alignment Anchor Angle Animation App Axis Binding Button Canvas Capsule Circle Color ColorPicker ColorScheme
    Commands ContentMode DatePicker Divider Edge EdgeInsets EditMode EmptyView Environment Font Form Gauge Gesture
    Gradient Grid GridItem Group Image Label Layout Link List Material Menu Namespace NavigationPath Path Picker
    ProgressView Rectangle Scene ScrollView SearchField Section Settings Shader Shape Slider Spacer Spring State Stepper
    Tab Table TabView Text TextAlignment TextEditor TextField Toggle Transaction Transition View Visibility Widget Window
    """,
    "SwiftData": "ModelContainer ModelContext Query Schema",
    "StoreKit": "AppStore Message Product Storefront Transaction",
    "WidgetKit": "Timeline TimelineEntry TimelineProvider WidgetCenter WidgetFamily",
    "Charts": "Chart",
    "MapKit": "Annotation Map Marker",
    "os": "Logger",
    "OSLog": "Logger",
    "Synchronization": "Atomic Mutex",
    "Testing": "Attachment Comment Confirmation Event Expectation Issue SourceLocation Suite Tag Test Trait",
  ].mapValues { NameSet(Name.list($0)) }

  private static let showingFoundation: Set<String> = [
    "Foundation", "FoundationEssentials", "UIKit", "AppKit", "Cocoa", "SwiftUI", "XCTest", "CoreData", "SwiftData",
    "WebKit", "MapKit", "StoreKit", "WidgetKit", "AVFoundation", "CoreLocation", "UserNotifications",
  ]

  /// Whether an import of the framework shows a type of this name.
  static func isShown(_ name: Name, by framework: String) -> Bool {
    if names[framework]?.contains(name) == true { return true }
    if framework == "SwiftUI", isShown(name, by: "Combine") { return true }
    return showsFoundation(framework) && names["Foundation"]?.contains(name) == true
  }

  static func showsFoundation(_ framework: String) -> Bool { showingFoundation.contains(framework) }
}
