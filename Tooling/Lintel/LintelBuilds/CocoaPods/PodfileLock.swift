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

  package init(at path: String, in index: FileIndex) throws {
    let document = try index.buildDocument(at: path)
    _ = try document.pairs("Podfile.lock")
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

  static func rootName(of pod: String) -> String { String(pod.prefix { $0 != "/" }) }
}
