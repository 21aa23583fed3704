import LintelBuilds
import LintelSupport

extension Library {
  /// - Parameter mirror: The address that SwiftPM fetches it from in place of its own.
  init(_ pin: Pin, mirror: String?) {
    if let pod = pin.pod {
      self.init(pod: pin, from: pod.source)
      if !pod.subspecs.isEmpty { properties["subspecs"] = pod.subspecs.joined(separator: ", ") }
    } else if let address = pin.address.flatMap(RepositoryAddress.init) {
      var url = PackageURL(type: "swift", path: [address.host] + address.path, version: pin.version)
      url.qualifiers["repository_url"] = mirror.flatMap(RepositoryAddress.init)?.url
      self.init(name: pin.name, url: url, at: pin.location)
      self.address = address.name
      isApprovedByName = false
    } else {
      self.init(generic: pin.name, version: pin.version, at: pin.location)
    }
    properties["commit"] = pin.commit
    needsApproval = true
  }

  /// Only a pod of the public repository has a plain package URL. Any other says where it is from.
  private init(pod pin: Pin, from source: PodSource) {
    var url = PackageURL(type: "cocoapods", path: [pin.name], version: pin.version)
    var origin: RepositoryAddress?
    switch source {
    case .trunk:
      self.init(name: pin.name, url: url, at: pin.location)
      return
    case .specRepository(let address):
      url.qualifiers["repository_url"] = RepositoryAddress(address)?.url
    case .checkout(let system, let address, let revision):
      origin = RepositoryAddress(address)
      let suffix = revision.map { "@" + $0 } ?? ""
      url.qualifiers["vcs_url"] = origin.map { "\(system)+\($0.url)\(suffix)" }
    case .archive(let address):
      origin = RepositoryAddress(address)
      url.qualifiers["download_url"] = origin?.url
    case .podspec(let address):
      origin = RepositoryAddress(address)
      url.qualifiers["repository_url"] = origin?.url
    case .path: break
    }
    let isLocal = url.qualifiers.isEmpty
    if isLocal { url = PackageURL(type: "generic", path: [pin.name], version: pin.version) }
    self.init(name: pin.name, url: url, at: pin.location)
    address = origin?.name
    isApprovedByName = origin == nil
  }
}
