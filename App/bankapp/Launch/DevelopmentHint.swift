import CoreCommandLine
import CoreSecurity
import DesignSystem
import Foundation
import SharedKernel

/// What a development build tells a developer on the screens that ask who they are.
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
    let asks = Set(screen.fields.map(\.id))
    guard let demo else {
      return asks.contains("username")
        ? "No bank is set. Start 'bank-sandbox serve', and pass its profile.json as --profile." : nil
    }
    guard !asks.isDisjoint(with: ["stay", "code"]), let generator = TOTP(base32: demo.secret) else { return nil }
    let codes = [0, 1].map { generator.code(step: TOTP.step(at: now) + $0) }
    return "Demo sign-in: \(demo.username), password \(demo.password), code \(codes[0]) (if used, \(codes[1]))"
  }
}
