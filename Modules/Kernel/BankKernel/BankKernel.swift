// One import for the whole kernel. Every layer of a feature may use it.

@_exported import Branding
@_exported import Forms
@_exported import Localization
@_exported import Operations
@_exported import Primitives
@_exported import Queries
@_exported import ServiceErrors
@_exported import SessionModel
