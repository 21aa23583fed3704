import LintelBuilds
import LintelManifest
import LintelSupport

/// A library that a program links, and whose source is outside the repository.
struct Library {
  /// The `bom-ref` by which the SBOM refers to it.
  var reference: String
  var name: String
  /// The further names that modules.yaml may know it by.
  var aliases: [String] = []
  var version: String?
  var url: PackageURL
  /// For a Debian package, the source package that advisories name.
  var source: PackageURL?
  var license: LicenseExpression?
  /// The references of the libraries that it links in turn.
  var dependencies: [String] = []
  /// Whether the team chose it, so that `approved_libraries` must have it.
  var needsApproval: Bool = false
  /// True for a system module that only exposes headers of the C library or the SDK.
  var linksNothing: Bool = false
  /// The declaration that brings it into the program.
  var location: Location

  var names: [String] { [name] + aliases }

  /// Its name with its version, for a message.
  var title: String { version.map { "\(name) \($0)" } ?? name }
}

extension Library {
  init(name: String, url: PackageURL, at location: Location) {
    self.init(
      reference: url.description,
      name: name,
      version: url.version,
      url: url,
      location: location)
  }

  /// A library that no package manager knows.
  init(generic name: String, version: String? = nil, at location: Location) {
    let url = PackageURL(type: "generic", path: [name], version: version)
    self.init(name: name, url: url, at: location)
  }

  init(_ pin: Pin, license: LicenseExpression?) {
    let url: PackageURL
    if let address = pin.address.flatMap(RepositoryAddress.init) {
      let path = [address.host] + address.path
      url = PackageURL(type: "swift", path: path, version: pin.version)
    } else {
      let type = pin.address == nil ? "cocoapods" : "generic"
      url = PackageURL(type: type, path: [pin.name], version: pin.version)
    }
    self.init(name: pin.name, url: url, at: pin.location)
    self.license = license
    needsApproval = true
  }

  init(_ package: DebianPackage, at location: Location) {
    self.init(name: package.name, url: package.url, at: location)
    aliases = [package.sourceName]
    source = package.sourceURL
    license = DebianCopyright.license(of: package)
  }
}
