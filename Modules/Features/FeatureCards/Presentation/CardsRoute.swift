import BankScreens

enum CardsRoute: FeatureRoute {
  case overview
  case order
  case detail(id: String)
  case activate(id: String)
  case newCode(id: String)
  case limits(id: String)
  case pin(id: String)
  case reportLost(id: String)

  static var deepLinks: [RoutePattern<Self>] {
    [
      .fixed(overview), .fixed(order), .withID(detail), .withID(activate), .withID(limits), .withID(pin),
      .withID(reportLost),
    ]
  }

  var path: [String] {
    switch self {
    case .overview: SharedRoute.cards.path
    case .order: ["cards", "order"]
    case .detail(let id): ["cards", id]
    case .activate(let id): ["cards", id, "activate"]
    case .newCode(let id): ["cards", id, "new-code"]
    case .limits(let id): ["cards", id, "limits"]
    case .pin(let id): ["cards", id, "pin"]
    case .reportLost(let id): ["cards", id, "lost"]
    }
  }
}
