import CoreNetworking

public struct AccountsFeature {
  let client: Client

  public init(client: Client) { self.client = client }
}
