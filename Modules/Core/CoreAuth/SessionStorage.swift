import CoreCryptography
import ServiceErrors

/// The data that a session opens, closes and wipes.
@MainActor
public protocol SessionStorage {
  var holdsData: Bool { get }
  func open(with key: SymmetricKey) throws(ServiceError)
  func close()
  func wipe(keepingOutbox: Bool) throws(ServiceError)
}
