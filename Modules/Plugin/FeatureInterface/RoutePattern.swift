/// One case of a route enum, as a link can open it. The link's shape comes from the case's own `path`.
public struct RoutePattern<Routes: FeatureRoute> {
  /// Makes the route, given the value of each named parameter.
  let makeRoute: (_ parameter: (String) -> String) -> Routes

  /// The route with `:name` in place of each id.
  var placeholder: Routes { makeRoute { name in ":" + name } }

  /// A case with no id.
  public static func fixed(_ route: Routes) -> RoutePattern {
    RoutePattern { _ in route }
  }

  /// A case with one id, as in `.withID(detail)`.
  public static func withID(_ makeRoute: @escaping (String) -> Routes) -> RoutePattern {
    RoutePattern { parameter in makeRoute(parameter("id")) }
  }

  /// A case with two ids. `bankapp routes` shows their names.
  public static func withIDs(
    _ first: String,
    _ second: String,
    _ makeRoute: @escaping (String, String) -> Routes
  ) -> RoutePattern {
    RoutePattern { parameter in makeRoute(parameter(first), parameter(second)) }
  }
}
