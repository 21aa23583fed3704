import ServiceErrors

/// The body of an unsuccessful response: RFC 9457's problem details, or the `error` and `message` that OAuth and
/// gateways send. A member of another type is ignored, as that RFC asks.
struct ProblemBody: Decodable {
  private enum CodingKeys: String, CodingKey {
    case code, type, detail, title, message, error
    case errorDescription = "error_description"
  }

  /// Whether it has a member of problem details, which a gateway's own message lacks. Each of them is optional.
  let isProblemDetails: Bool
  private let code: String?
  private let detail: String?

  init(from decoder: any Decoder) throws {
    let body = try decoder.container(keyedBy: CodingKeys.self)
    let members = (try? body.nestedContainer(keyedBy: CodingKeys.self, forKey: .error)) ?? body
    func firstText(of keys: CodingKeys...) -> String? {
      let texts = keys.compactMap { try? members.decode(String.self, forKey: $0) }
      return texts.first { $0 != "about:blank" }
    }
    isProblemDetails = [.code, .type, .title, .detail].contains { body.contains($0) }
    code = firstText(of: .code, .type, .error)
    detail = firstText(of: .detail, .errorDescription, .message, .title)
  }

  /// Nil if the body gives no reason at all.
  func refusal(status: Int) -> Refusal? {
    guard let reason = detail ?? code else { return nil }
    return Refusal(code: code ?? "http_\(status)", detail: reason)
  }
}
