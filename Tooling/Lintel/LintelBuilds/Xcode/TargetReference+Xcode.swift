import LintelSupport

extension TargetReference {
  /// A framework or library that a target links, or nil if the same build does not make it.
  ///
  /// - Parameter remoteKeys: The target of another project that builds it, if the project says which.
  init?(
    linking file: XcodePath,
    remoteKeys: [TargetKey] = [],
    at location: Location
  ) {
    let isBuilt = file.base == .builtProducts
    guard isBuilt || Array(file.written.utf8).mentions("DerivedData/") else { return nil }
    let name = TargetKey.name(ofBuiltFile: file.written)
    self.init(
      keys: remoteKeys + [.builtFile(name)],
      location: location,
      fallback: isBuilt ? .listed(name) : .ignore)
  }

  /// A package's product in an Xcode project.
  ///
  /// - Parameter address: The package's URL, or nil for a local package.
  init(
    packageProduct written: String,
    from address: String?,
    at location: Location,
    localPackages: Set<String>
  ) {
    let name = written.hasPrefix("plugin:") ? String(written.dropFirst("plugin:".count)) : written
    if let address {
      self.init(remoteProduct: name, from: address, at: location, localPackages: localPackages)
    } else {
      self.init(keys: [.anyProduct(name)], location: location, fallback: .listedProduct(name))
    }
  }
}
