/// The modules that come with Apple's SDKs, up to those of 2025, and with a Swift toolchain.
package enum PlatformModules {
  private static let apple: String = """
    ARKit AVFAudio AVFoundation AVKit AVRouting Accelerate Accessibility
    AccessorySetupKit AccessoryTransportExtension Accounts ActivityKit
    AdAttributionKit AdServices AdSupport AddressBook AddressBookUI AlarmKit AppClip
    AppIntents AppKit AppLicenseDeliverySDK AppMigrationKit AppTrackingTransparency
    AppleArchive AppleScriptKit AppleScriptObjC ApplicationServices AssetsLibrary
    Assignables AudioToolbox AudioUnit AudioVideoBridging AuthenticationServices
    AutomatedDeviceEnrollment AutomaticAssessmentConfiguration Automator
    BackgroundAssets BackgroundTasks BrowserEngineCore BrowserEngineKit BrowserKit
    BusinessChat CFNetwork CalendarStore CallKit CarKey CarPlay Carbon Charts
    Cinematic ClassKit ClockKit CloudKit Cocoa Collaboration ColorSync Combine
    CommonCrypto CompositorServices Compression ContactProvider Contacts ContactsUI
    CoreAudio CoreAudioKit CoreAudioTypes CoreBluetooth CoreData CoreFoundation
    CoreGraphics CoreHID CoreHaptics CoreImage CoreLocation CoreLocationUI CoreMIDI
    CoreML CoreMedia CoreMediaIO CoreMotion CoreNFC CoreServices CoreSpotlight
    CoreTelephony CoreText CoreTransferable CoreVideo CoreWLAN CreateML
    CreateMLComponents CryptoKit CryptoTokenKit Darwin DataDetection
    DeclaredAgeRange DeveloperToolsSupport DeviceActivity DeviceCheck
    DeviceDiscoveryExtension DeviceDiscoveryUI DirectoryService DiscRecording
    DiscRecordingUI DiskArbitration DockKit DriverKit EndpointSecurity EnergyKit
    EventKit EventKitUI ExceptionHandling ExecutionPolicy ExposureNotification
    ExtensionFoundation ExtensionKit ExternalAccessory FSKit FamilyControls
    FileProvider FileProviderUI FinanceKit FinanceKitUI FinderSync ForceFeedback
    FoundationModels GLKit GLUT GSS GameController GameKit GameSave GameplayKit
    GeoToolbox GroupActivities HealthKit HealthKitUI HomeKit Hypervisor IOBluetooth
    IOBluetoothUI IOKit IOSurface IOUSBHost IdentityDocumentServices
    IdentityDocumentServicesUI IdentityLookup IdentityLookupUI ImageCaptureCore
    ImageIO ImagePlayground ImmersiveMediaSupport InputMethodKit InstallerPlugins
    Intents IntentsUI JavaScriptCore JournalingSuggestions Kerberos
    LatentSemanticMapping LightweightCodeRequirements LinkPresentation
    LiveCommunicationKit LocalAuthentication LocalAuthenticationEmbeddedUI
    LockedCameraCapture MLCompute MachO MailKit ManagedApp ManagedAppDistribution
    ManagedSettings ManagedSettingsUI MapKit MarketplaceKit Matter MatterSupport
    MediaAccessibility MediaExtension MediaLibrary MediaPlayer MediaSetup
    MediaToolbox MessageUI Messages Metal MetalFX MetalKit
    MetalPerformancePrimitives MetalPerformanceShaders MetalPerformanceShadersGraph
    MetricKit MobileCoreServices ModelIO MultipeerConnectivity MusicKit
    NaturalLanguage NearbyInteraction NetFS Network NetworkExtension NewsstandKit
    NotificationCenter OSAKit OSLog ObjectiveC OpenAL OpenCL OpenDirectory OpenGL
    OpenGLES PDFKit PHASE PaperKit ParavirtualizedGraphics PassKit PencilKit
    PermissionKit Photos PhotosUI PlaygroundSupport Playgrounds PreferencePanes
    ProximityReader PushKit PushToTalk Quartz QuartzCore QuickLook
    QuickLookThumbnailing QuickLookUI RealityFoundation RealityKit RelevanceKit
    ReplayKit RoomPlan SQLite3 SafariServices SafetyKit SceneKit ScreenCaptureKit
    ScreenSaver ScreenTime ScriptingBridge SecureElementCredential Security
    SecurityFoundation SecurityInterface SecurityUI SensitiveContentAnalysis
    SensorKit ServiceManagement SharedWithYou SharedWithYouCore ShazamKit Social
    SoundAnalysis Spatial Speech SpriteKit StoreKit StoreKitTest SwiftData SwiftUI
    SwiftUICore Symbols System SystemConfiguration SystemExtensions TVMLKit
    TVServices TVUIKit TabletopKit TabularData TelephonyMessagingKit ThreadNetwork
    TipKit TouchController Translation TranslationUIProvider Twitter UIKit
    UniformTypeIdentifiers UserNotifications UserNotificationsUI
    VideoSubscriberAccount VideoToolbox Virtualization Vision VisionKit
    VisualIntelligence WatchConnectivity WatchKit WeatherKit WebKit WiFiAware
    WiFiInfrastructure WidgetKit WirelessInsights WorkoutKit XCUIAutomation XPC
    dnssd iAd iTunesLibrary libxml2 notify os simd zlib
    """

  private static let toolchain: String = """
    Android BlocksRuntime Bionic Builtin CRT CompilerPluginSupport Cxx CxxStdlib
    Dispatch Distributed Foundation FoundationEssentials
    FoundationInternationalization FoundationNetworking FoundationXML Glibc Musl
    Observation PackageDescription PackagePlugin RegexBuilder Runtime Swift
    SwiftOnoneSupport SwiftShims Synchronization Testing WASILibc WinSDK XCTest
    _Builtin_float _Concurrency _Differentiation _RegexParser _StringProcessing
    _Testing_Foundation _Volatile ucrt
    """

  private static let names: Set<Substring> = Set(
    (apple + " " + toolchain).utf8.split { $0 <= UInt8(ascii: " ") }.map(Substring.init))

  package static func contains(_ name: String) -> Bool {
    // An overlay, such as `_MapKit_SwiftUI`, joins two of them.
    let joined = name.hasPrefix("_") ? name.split(separator: "_") : []
    let isOverlay = !joined.isEmpty && joined.allSatisfy(names.contains)
    return isOverlay || names.contains(name[...])
  }

  /// Like `contains`, but ignoring letter case, as a Mac's file system does.
  package static func containsInAnyCase(_ name: String) -> Bool {
    names.contains { $0.lowercased() == name.lowercased() }
  }
}
