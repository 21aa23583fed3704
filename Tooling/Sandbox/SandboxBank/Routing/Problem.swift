import CoreHTTP
import Localization
import Primitives

/// A refusal, with its reason in each language that the bank speaks.
struct Problem: Error {
  let code: String
  let status: Int
  /// A refusal undoes what its operation has written, unless this is set.
  private(set) var keepsWrites: Bool = false
  private let english: String
  private let german: String
  private let arabic: String

  init(_ code: String, status: Int = 422, en: String, de: String, ar: String) {
    self.code = code
    self.status = status
    english = en
    german = de
    arabic = ar
  }

  /// A fault of the calling program. No customer reads it, so it is not translated.
  init(_ code: String, status: Int, _ text: String) {
    self.init(code, status: status, en: text, de: text, ar: text)
  }

  static func malformed(_ text: String) -> Problem {
    Problem("malformed", status: 400, text)
  }

  static func badField(_ field: String) -> Problem {
    malformed("'\(field)' is missing or not as the contract has it.")
  }

  /// For a wrong guess, whose count must outlast the refusal. Check a guess before the operation changes anything.
  func keepingWrites() -> Problem {
    var problem = self
    problem.keepsWrites = true
    return problem
  }

  func detail(_ locale: LocaleID = .standard) -> String {
    locale.text(en: english, de: german, ar: arabic)
  }

  /// In the format of RFC 9457.
  func response(_ locale: LocaleID) -> HTTPResponse {
    let body = API.Problem(code: code, status: status, detail: detail(locale))
    var response = HTTPResponse.json(body, status: status)
    response.headers["content-type"] = "application/problem+json"
    return response
  }
}
