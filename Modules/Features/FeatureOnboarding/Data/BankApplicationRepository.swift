import CoreBackend
import SharedKernel

struct BankApplicationRepository: ApplicationRepository {
  private struct Request: Encodable {
    let password: Secret
    var username: String?
    var email: String?
    var code: Secret?
    var termsVersion: String?
    var identity: Identity?
  }

  static let fileName: String = "application.json"

  private let backend: Backend
  private let entropy: any Entropy
  private let bookmark: any StoredValue<String>

  init(backend: Backend, home: any ValueStorage, entropy: any Entropy) {
    self.backend = backend
    self.entropy = entropy
    bookmark = home.storedValue(named: Self.fileName)
  }

  var hasBegun: Bool { bookmark.value != nil }

  func send(_ answer: Answer, password: Secret) async throws(ServiceError) -> Application {
    var request = Request(password: password)
    var step: [String] = []
    switch answer {
    case .registration(let username, let email): (request.username, request.email) = (username, email)
    case .status: step = ["status"]
    case .newMail: step = ["mail"]
    case .mailCode(let code): (step, request.code) = (["email"], code)
    case .terms(let version): (step, request.termsVersion) = (["terms"], version)
    case .identity(let identity): (step, request.identity) = (["identity"], identity)
    case .authenticator(let code): (step, request.code) = (["authenticator"], code)
    }
    // If the reply to a registration is lost, the same username and password find it again under a new id.
    let id = bookmark.value ?? entropy.token()
    let application: Application = try await backend.callAnonymously(["applications", id] + step, body: request)
    if !hasBegun { try bookmark.save(id) }
    return application
  }

  func forget() throws(ServiceError) { try bookmark.save(nil) }
}
