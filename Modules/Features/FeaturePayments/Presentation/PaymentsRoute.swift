import BankScreens

enum PaymentsRoute: FeatureRoute {
  case overview
  case newPayment
  case payBill(id: String)
  case newPayee
  case payee(id: String)
  case payPayee(id: String)
  case editPayee(id: String)
  case removePayee(id: String)
  case changeScheduled(id: String)

  static var deepLinks: [RoutePattern<Self>] {
    [
      .fixed(overview), .fixed(newPayment), .withID(payBill), .fixed(newPayee),
      .withID(payee), .withID(payPayee), .withID(editPayee), .withID(removePayee), .withID(changeScheduled),
    ]
  }

  var path: [String] {
    switch self {
    case .overview: ["payments"]
    case .newPayment: ["payments", "new"]
    case .payBill(let id): ["payments", "bills", id]
    case .newPayee: ["payments", "payees", "new"]
    case .payee(let id): ["payments", "payees", id]
    case .payPayee(let id): ["payments", "payees", id, "pay"]
    case .editPayee(let id): ["payments", "payees", id, "edit"]
    case .removePayee(let id): ["payments", "payees", id, "remove"]
    case .changeScheduled(let id): ["payments", "scheduled", id]
    }
  }
}
