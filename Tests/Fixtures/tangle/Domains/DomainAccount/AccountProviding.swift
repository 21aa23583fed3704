public protocol AccountProviding {
  var accounts: [Account] { get }
}

extension AccountProviding {
  public var names: [String] { accounts.map(\.name) }
}
