import CoreHTTP
import CoreNetworking

extension CardsFeature {
  var freezeAddress: String { client.address(of: Request(path: "freeze")) }
}
