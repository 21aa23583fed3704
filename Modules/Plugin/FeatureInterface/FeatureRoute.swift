/// A feature's screens, as one enum. Its cases carry only ids.
///
///     enum CardsRoute: FeatureRoute {
///       case list
///       case detail(id: String)
///
///       static var deepLinks: [RoutePattern<Self>] { [.fixed(list), .withID(detail)] }
///
///       var path: [String] {
///         switch self {
///         case .list: ["cards"]
///         case .detail(let id): ["cards", id]
///         }
///       }
///     }
public protocol FeatureRoute: Sendable {
  /// The cases that deep links and other features may open. The feature's own links reach every case.
  static var deepLinks: [RoutePattern<Self>] { get }
  /// The parts of its link. The first is the feature's id.
  var path: [String] { get }
  /// Whether the customer must be signed in to see it. True by default.
  var needsSession: Bool { get }
}

extension FeatureRoute {
  public var needsSession: Bool { true }
}

/// The routes of a view that links to no screen of its own feature.
public enum NoRoute: FeatureRoute {
  public static var deepLinks: [RoutePattern<Self>] { [] }

  public var path: [String] { [] }
}
