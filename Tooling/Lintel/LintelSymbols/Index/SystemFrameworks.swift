/// What lintel knows of the modules that come with the toolchain and Apple's SDKs.
enum SystemFrameworks {
  /// These declare types and functions, and add nothing that matters to the types of other modules.
  private static let selfContained: Set<String> = [
    "Swift", "_Concurrency", "Synchronization", "Observation", "Dispatch",
    "Darwin", "Glibc", "Musl", "Android", "Bionic", "WASILibc", "WinSDK", "ucrt",
    "os", "OSLog", "Network",
    "Security", "LocalAuthentication", "CryptoKit", "CommonCrypto",
    "Testing", "XCTest",
  ]

  static func addsMembers(_ name: String) -> Bool { !selfContained.contains(name) }

  /// The frameworks that an import of this one loads too.
  static func loaded(by name: String) -> [String] {
    switch name {
    case "SwiftUI": ["Foundation", "Combine", "CoreGraphics", "UIKit", "AppKit"]
    case "UIKit", "AppKit": ["Foundation", "CoreGraphics", "QuartzCore"]
    case "Foundation": ["FoundationEssentials"]
    case "XCTest", "CoreData", "SwiftData", "FoundationNetworking": ["Foundation"]
    default: []
    }
  }
}
