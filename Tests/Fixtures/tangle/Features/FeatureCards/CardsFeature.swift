import CoreNetworking

public struct CardsFeature {
  let client: Client

  public init(client: Client) { self.client = client }
}
