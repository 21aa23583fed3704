import LintelFiles
import LintelManifest
import LintelSupport

/// What CocoaPods resolved for a Podfile.
package struct PodfileLock {
  package struct Pod {
    /// With its subspec, as in `Firebase/Core`.
    let fullName: String
    package let version: String
    package let location: Location
    let dependencies: [Podspec.LocatedText]

    package var name: String { PodfileLock.rootName(of: fullName) }
  }

  package let pods: [Pod]
  /// The path of each pod that has one, from the Podfile's folder.
  let paths: [(name: String, path: String, location: Location)]
  private let document: Node

  package init(at path: String, in index: FileIndex) throws {
    let document = try index.buildDocument(at: path)
    _ = try document.pairs("Podfile.lock")
    self.document = document
    // A pod is written `Name (1.0)`, as a text, or as the key of its dependencies.
    let fullName = { (text: String) in String(text.prefix { $0 != " " }) }
    pods = (document["PODS"]?.elements ?? []).compactMap { item in
      guard let text = item.spelling ?? item.members.first?.key else { return nil }
      let needed = item.members.first?.value.elements ?? []
      let version = text.drop { $0 != "(" }.dropFirst().prefix { $0 != ")" }
      let dependencies = needed.compactMap { node -> Podspec.LocatedText? in
        node.spelling.map { (fullName($0), node.location) }
      }
      return Pod(
        fullName: fullName(text),
        version: String(version),
        location: item.location,
        dependencies: dependencies)
    }
    paths = (document["EXTERNAL SOURCES"]?.members ?? []).compactMap { pod in
      pod.value[":path"]?.spelling.map { (pod.key, $0, pod.keyNode.location) }
    }
  }

  /// The pods that are downloaded, each once.
  package var remotePods: [Pod] {
    var seen = Set(paths.map(\.name))
    return pods.filter { seen.insert($0.name).inserted }
  }

  /// One pin for each pod, whatever number of its subspecs are used.
  var pins: [Pin] {
    let specsByPod = Dictionary(grouping: pods, by: \.name)
    var repositories: [String: String] = [:]
    for repository in document["SPEC REPOS"]?.members ?? [] {
      for pod in repository.value.elements.compactMap(\.spelling) { repositories[pod] = repository.key }
    }
    return pods.map(\.name).unique().compactMap { name in
      guard let specs = specsByPod[name] else { return nil }
      // The Podfile may name a branch, and the checkout then has the commit.
      let checkout = document["CHECKOUT OPTIONS"]?[name]
      let requested = document["EXTERNAL SOURCES"]?[name]
      let external = PodSource(options: checkout) ?? PodSource(options: requested)
      let needed = specs.flatMap(\.dependencies).map { Self.rootName(of: $0.text) }
      var pin = Pin(name: name, version: specs[0].version, address: nil, location: specs[0].location)
      pin.commit = (checkout?[":commit"] ?? requested?[":commit"])?.spelling
      pin.pod = Pin.PodDetails(
        source: external ?? PodSource(specRepository: repositories[name]),
        subspecs: specs.map(\.fullName).filter { $0 != name },
        dependencies: needed.unique().filter { $0 != name })
      return pin
    }
  }

  static func rootName(of pod: String) -> String { String(pod.prefix { $0 != "/" }) }
}
