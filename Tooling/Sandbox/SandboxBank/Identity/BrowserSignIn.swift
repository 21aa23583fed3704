import CoreHTTP
import SharedKernel

/// The sign-in page for a browser, which sends its code back to the app on loopback.
enum BrowserSignIn {
  static let endpoints: [Endpoint] = [
    Endpoint("GET", "/oauth/authorize", .anyone) { call in
      _ = try authorization(of: call)
      return page(for: call, problem: nil)
    },
    Endpoint("POST", "/oauth/authorize", .anyone) { call in
      let (authorization, redirect) = try authorization(of: call)
      let form = call.request.form
      do {
        let customer = try call.desk.verify(username: form["username"] ?? "", password: form["password"] ?? "")
        try call.desk.verify(customer, code: (form["otp"] ?? "").withoutSpaces)
        var answer = ["code": try authorization.issue(for: customer, on: Authorization.codes, at: call.desk)]
        answer["state"] = call.request.query["state"]
        return .redirect(to: redirect + "?" + Form.encode(answer))
      } catch let problem as Problem {
        return page(for: call, problem: problem)
      }
    },
  ]

  private static func authorization(of call: Call) throws -> (Authorization, redirect: String) {
    let authorization = try Authorization(call.request.query)
    guard let redirect = authorization.redirect,
      redirect.wholeMatch(of: #/http://127\.0\.0\.1:[0-9]{1,5}/callback/#) != nil
    else {
      throw Problem.malformed("'redirect_uri' must be http://127.0.0.1:PORT/callback.")
    }
    return (authorization, redirect)
  }

  private static func page(for call: Call, problem: Problem?) -> HTTPResponse {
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
