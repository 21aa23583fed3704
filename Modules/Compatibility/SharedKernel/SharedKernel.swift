@_exported import Forms
@_exported import InlineTranslations
@_exported import Localization
@_exported import Operations
@_exported import Primitives
@_exported import Queries
@_exported import ServiceErrors
@_exported import SessionModel

/// The released name of `mapToSessionError`.
public func serving<Value>(_ work: () throws(ServiceError) -> Value) throws(SessionError) -> Value {
  try mapToSessionError(work)
}
