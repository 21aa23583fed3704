/// What lintel knows of the modules that come with the toolchain and Apple's SDKs.
enum SystemFrameworks {
  /// These declare types and functions, and add nothing that matters to the types of other modules.
  private static let selfContained: Set<String> = [
    "Swift", "_Concurrency", "Synchronization", "Observation", "Dispatch",
    "Darwin", "Glibc", "Musl", "Android", "Bionic", "WASILibc", "WinSDK", "ucrt",
    "os", "OSLog", "Network",
    "Security", "LocalAuthentication", "CryptoKit", "CommonCrypto",
    "CoreHaptics", "MessageUI", "VisionKit",
    "Testing", "XCTest",
  ]

  /// For frameworks that add only a few members to other types, a part of the name or of a label of each of those.
  private static let signs: [String: [String]] = [
    "Charts": ["chart"],
    "NaturalLanguage": ["language"],
    "Photos": ["photo"],
    "PhotosUI": ["photo"],
    "QuickLook": ["quicklook"],
    "SafariServices": ["safari"],
    "StoreKit": ["store", "subscri", "purchase", "product", "refund", "offer", "review", "entitlement", "promot"],
    "TipKit": ["tip"],
    "UserNotifications": ["notification"],
  ]

  /// Whether a member or a label with this name may be one that the framework adds to another module's type.
  static func mayAdd(_ member: String, in framework: String) -> Bool {
    signs[framework]?.contains(where: member.lowercased().contains) ?? true
  }

  static func addsMembers(_ name: String) -> Bool { !selfContained.contains(name) }

  /// The frameworks that an import of this one loads too.
  static func loaded(by name: String) -> [String] {
    switch name {
    case "SwiftUI": ["Foundation", "Combine", "CoreGraphics", "CoreTransferable", "UIKit", "AppKit"]
    case "UIKit", "AppKit": ["Foundation", "CoreGraphics", "QuartzCore"]
    case "MessageUI", "StoreKit", "VisionKit": ["UIKit", "AppKit"]
    case "CoreHaptics", "UserNotifications": ["Foundation"]
    case "Foundation": ["FoundationEssentials"]
    case "XCTest", "CoreData", "SwiftData", "FoundationNetworking": ["Foundation"]
    default: []
    }
  }
}
