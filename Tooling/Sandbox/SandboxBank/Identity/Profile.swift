import CoreHTTP

extension API.Consent: Document {
  static let collection: DocumentCollection<Self> = .feed("consents")
  static let purposes: [String] = ["analytics", "diagnostics", "marketing"]
}

extension API.Device: Document {
  static let collection: DocumentCollection<Self> = .feed("devices")
}

extension API.Profile: VersionedDocument {
  static let collection: DocumentCollection<Self> = .feed("profile")
  /// A customer has one profile, under this id.
  static let onlyID: String = "profile"

  var editedValues: [String?] { [name, email, pendingEmail, phone, address] }
}

extension CustomerStore {
  var profile: API.Profile {
    get throws { try get(API.Profile.onlyID, in: API.Profile.collection) }
  }

  /// The customer is told of every device but the first.
  func registerDevice(of login: Login, from request: HTTPRequest) throws {
    let header = { (name: String) in String(request.headers[name]?.prefix(64) ?? "") }
    let isFirst = try all(API.Device.collection).isEmpty
    let device = API.Device(
      id: login.id,
      installation: header("device-id"),
      appVersion: header("app-version"),
      signedInOn: today)
    try put(device, in: API.Device.collection)
    if !isFirst { try notify("new_sign_in", topic: nil, path: ["settings", "devices"]) }
  }
}
