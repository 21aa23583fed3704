import CoreStorage
import Foundation
import Primitives
import ServiceErrors

/// Decodes JSON that the app has stored itself, so a failure means that storage is damaged.
func decodeStored<Value: Decodable>(_ payload: Data) throws(ServiceError) -> Value {
  try withStorageErrors { try JSON.decode(Value.self, from: payload) }
}
