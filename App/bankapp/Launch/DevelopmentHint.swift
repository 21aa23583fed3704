import CoreCommandLine
import DesignSystem
import Foundation
import LinuxCrypto
import Primitives

/// The hint that a development build shows on the sign-in screens.
struct DevelopmentHint {
  private struct Demo: Decodable {
    enum CodingKeys: String, CodingKey {
      case username, password
      case secret = "totp_secret"
    }

    let username: String
    let password: String
    let secret: String
  }

  private var demo: Demo?

  init?(_ options: Options) throws(UsageError) {
    #if PRODUCTION
      return nil
    #else
      guard let path = options.demo else {
        if options.profile == nil { return } else { return nil }
      }
      demo = try? JSON.decode(Demo.self, from: Streams.text(ofFile: path).data)
      guard demo != nil else {
        throw UsageError("cannot read \(path) as a demo sign-in. Use the demo.json that 'bank-sandbox serve' writes.")
      }
    #endif
  }

  @MainActor
  func text(for screen: Screen, at now: Date) -> String? {
    let fieldIDs = Set(screen.fields.map(\.id))
    guard let demo else {
      guard fieldIDs.contains("username") else { return nil }
      return "No bank is set. Start 'bank-sandbox serve', and pass its profile.json as --profile."
    }
    guard fieldIDs.contains("stay") || fieldIDs.contains("code") else { return nil }
    guard let generator = TOTP(base32: demo.secret) else { return nil }
    let step = TOTP.step(at: now)
    let code = generator.code(step: step)
    let nextCode = generator.code(step: step + 1)
    return "Demo sign-in: \(demo.username), password \(demo.password), code \(code) (if used, \(nextCode))"
  }
}
