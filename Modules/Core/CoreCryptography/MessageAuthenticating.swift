import Foundation

/// HMAC under one key, kept for many messages. It need not be thread-safe.
public protocol MessageAuthenticating {
  func code(for message: Data) -> Data
}
