import LintelManifest
import LintelSupport

/// The Swift types of the requests and replies in OpenAPI contracts.
package struct WireTypes {
  package struct Options: Sendable {
    /// The enum that holds every type. Without one they are at the top level.
    package var namespace: String?
    package var isPublic: Bool = false
    /// Types to use in place of schemas, by the schema's name. One from another module is written `Module.Type`.
    package var existingTypes: [String: String] = [:]
    /// Further protocols for every struct that has properties, written in the same way.
    package var protocols: [String] = []
    /// Whether error replies that other files declare get types.
    package var includesSharedErrors: Bool = true

    package init() {}
  }

  /// Says where a schema could not be modelled, and why.
  package struct Note: Hashable, Sendable, CustomStringConvertible {
    let location: Location
    let text: String

    package var description: String { "\(location): note: \(text)".printable }
  }

  package let source: String
  package let notes: [Note]

  package init(
    _ contracts: [Node],
    in files: ContractFiles,
    options: Options
  ) throws {
    if let namespace = options.namespace, !WireNames.isNamespace(namespace) {
      throw Failure(
        "'\(namespace)' cannot be the name of the enum",
        remedy: "Use a name of your own, such as API.")
    }
    let builder = try WireModelBuilder(contracts, in: files, options: options)
    var declarations = builder.declarations
    WireCycles.resolve(in: &declarations)
    declarations = try UnionTagger(declarations: declarations, sources: builder.unionSources).tagged()
    var writer = WireWriter(declarations, options: options)
    source = writer.source()
    let skipped = files.unfollowedReferences.map {
      Note(location: $0.location, text: "this gets no types: it is not a file or a JSON pointer")
    }
    notes = (builder.notes + skipped).unique().sorted(on: \.location)
  }
}
