import LintelSupport

/// `bazel` in modules.yaml: what the exported build needs, and the graph does not say.
package struct BazelSettings: Sendable {
  /// The targets that stand for each outside product or module, by its name.
  package let labels: [String: [String]]
  /// Further compiler flags for every target.
  package let copts: [String]
  /// Further folders that Bazel must not enter.
  package let ignoredFolders: [String]

  init(_ node: Node?) throws {
    let fields = try Record.bazel.read(node)
    copts = try fields.texts("copts")
    ignoredFolders = try fields.items("ignore").map {
      try DeclaredPath($0, "an item of 'ignore'").path
    }
    let pairs = try fields.entries("labels").map { pair in
      let nodes = try pair.value.items("the label of \(pair.key)")
      return (pair.key, try nodes.map { try $0.bazelLabel() })
    }
    labels = Dictionary(pairs) { first, _ in first }
  }
}

/// `bazel` in a module's entry.
package struct ModuleBazelSettings: Sendable {
  /// Whether the exported build leaves the module out.
  package let isSkipped: Bool
  /// The hand-written target that builds it.
  package let label: String?
  /// The files and folders that its tests read.
  package let testData: [DeclaredPath]
  package let testTags: [String]

  init(_ node: Node) throws {
    let fields = try Record.moduleBazel.read(node)
    isSkipped = try fields.flag("skip")
    label = try fields["label"]?.bazelLabel()
    testData = try fields.items("test_data").map {
      try DeclaredPath($0, "an item of 'test_data'")
    }
    testTags = try fields.texts("test_tags")
    guard isSkipped, label != nil else { return }
    throw Failure(
      "a module cannot have both 'skip' and 'label'",
      remedy: "Remove one of them.",
      at: node.location)
  }
}

extension Node {
  fileprivate func bazelLabel() throws -> String {
    let label = try text("a label")
    guard label.hasPrefix("//") || label.hasPrefix("@") else {
      throw Failure(
        "'\(label)' is not an absolute Bazel label",
        remedy: "Write it like //Vendor:Maps or \"@swift-log//:Logging\".",
        at: location)
    }
    return label
  }
}
