// Code that was written when these types were here still finds them.
@_exported import CoreBackend
