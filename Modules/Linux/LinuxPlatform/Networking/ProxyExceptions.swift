import Primitives

/// The hosts that are reached without a proxy.
enum ProxyExceptions {
  private static let loopback: String = "127.0.0.1,localhost"

  /// The user's own list, and loopback. libcurl ignores `no_proxy` once it is given a list.
  static func list(in environment: [String: String]) -> String {
    let lists = ["no_proxy", "NO_PROXY"].compactMap { environment[$0]?.trimmed }
    guard let own = lists.first(where: { !$0.isEmpty }) else { return loopback }
    // The wildcard works only by itself.
    return own == "*" ? own : own + "," + loopback
  }
}
