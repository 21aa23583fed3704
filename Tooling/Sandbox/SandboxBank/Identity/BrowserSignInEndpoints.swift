import CoreHTTP
import Localization
import Primitives

/// The sign-in page for a browser, which sends its code back to the app on loopback.
enum BrowserSignInEndpoints {
  static let all: [Endpoint] = [
    Endpoint("GET", "/oauth/authorize", .anyone, respond: showPage),
    Endpoint("POST", "/oauth/authorize", .anyone, respond: signIn),
  ]

  private static func showPage(_ call: APICall) throws -> HTTPResponse {
    _ = try redirect(of: Authorization(call.request.query))
    return page(problem: nil)
  }

  private static func signIn(_ call: APICall) throws -> HTTPResponse {
    let store = call.store
    let authorization = try Authorization(call.request.query)
    let redirect = try redirect(of: authorization)
    let form = try call.form(API.SignInFromBrowserRequest.self)
    do {
      let customer = try store.verify(username: form.username, password: form.password)
      try store.verify(customer, code: form.otp?.withoutSpaces ?? "")
      let code = try store.issue(authorization, to: customer, in: Authorization.codes)
      var query = ["code": code]
      query["state"] = call.request.query["state"]
      return .redirect(to: redirect + "?" + Form.encode(query))
    } catch let problem as Problem {
      return page(problem: problem)
    }
  }

  private static func redirect(of authorization: Authorization) throws -> String {
    let loopback = #/http://127\.0\.0\.1:[0-9]{1,5}/callback/#
    guard let redirect = authorization.redirect, redirect.wholeMatch(of: loopback) != nil else {
      throw Problem.malformed("'redirect_uri' must be http://127.0.0.1:PORT/callback.")
    }
    return redirect
  }

  private static func page(problem: Problem?) -> HTTPResponse {
    var response = HTTPResponse.html(
      """
      <!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Sandbox Bank</title>
      <main><h1>Sign in to Sandbox Bank</h1><p role="alert">\(problem?.detail() ?? "")</p><form method="post">
      <p><label>Username <input name="username" autocomplete="username"></label>
      <p><label>Password <input name="password" type="password" autocomplete="current-password"></label>
      <p><label>Code <input name="otp" inputmode="numeric" autocomplete="one-time-code"></label>
      <p><button>Sign in</button></form></main></html>
      """)
    response.headers["content-security-policy"] = "default-src 'none'; frame-ancestors 'none'"
    return response
  }
}
