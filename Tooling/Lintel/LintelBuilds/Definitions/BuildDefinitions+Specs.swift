import LintelFiles
import LintelManifest
import LintelSupport

extension BuildDefinitions {
  // MARK: XcodeGen

  /// Includes and templates are applied first, so a change to one belongs to the targets that use it.
  mutating func addXcodeGenSpec(at path: String, in index: FileIndex) throws {
    let spec = try XcodeGenSpec(at: path, in: index)
    files = spec.files
    for target in try spec.targets { add(target.value, toTarget: target.name) }
    for (key, value) in spec.root.pairs.sorted(on: \.key) {
      switch SpecValue.plainKey(key) {
      case "targets", "targetTemplates", "fileGroups": break
      case "include":
        // An include with a condition may apply on another machine.
        let conditional = value.items.filter { $0["enable"] != nil }
        for include in conditional { add(BuildValue(include), to: nil) }
      default:
        add(.text(key), to: nil)
        add(value, toTarget: nil)
      }
    }
  }

  private mutating func add(_ value: SpecValue, toTarget name: String?) {
    let texts = Self.texts(in: value)
    add(BuildValue(value), to: name)
    // The same path means another file in a spec of another folder.
    add(.list(texts.map(\.folder).unique().sorted().map(BuildValue.text)), to: name)
    addTexts(texts, to: name)
  }

  private static func texts(in value: SpecValue) -> [(text: String, folder: String)] {
    switch value.content {
    case .text(let text): [(text, value.folder)]
    case .list(let items): items.flatMap(texts(in:))
    case .map(let pairs):
      pairs.filter { !keysWithoutInputs.contains($0.key) }.flatMap { texts(in: $0.value) }
    }
  }

  // MARK: Tuist

  mutating func addTuistGraph(at path: String, in index: FileIndex) throws {
    func values(in collection: BuildValue?) -> [BuildValue] {
      let members = collection?.members.sorted(on: \.key).map(\.value)
      return (collection?.elements ?? []) + (members ?? [])
    }
    let document = try index.buildDocument(at: path)
    let listed = values(in: document["projects"].map { BuildValue($0) })
    let projectPaths = listed.compactMap { $0["path"]?.text }
    let paths = try GraphPaths(of: document, at: path, projects: projectPaths, in: index)
    // The graph has the absolute paths of whichever machine wrote it.
    let graph = BuildValue(document).mapTexts { text in
      Path.isAbsolute(text) ? paths.local(text) ?? text : text
    }
    // These two keys repeat what the targets say.
    add(graph.without("projects", "dependencies", "dependencyConditions"), to: nil)
    let projects = values(in: graph["projects"]).filter { $0["targets"] != nil }
    for project in projects.sorted(on: { $0["path"]?.text ?? "" }) {
      let folder = project["path"]?.text ?? ""
      for target in values(in: project["targets"]) {
        let name = target["name"]?.text ?? ""
        add(project.without("targets"), to: name)
        add(target, to: name, pathsFrom: "")
        // A path in a setting or a script starts from the project's folder.
        let relative = [project["settings"], target["settings"], target["scripts"]]
        addTexts(relative.flatMap { $0?.texts() ?? [] }.map { ($0, folder) }, to: name)
      }
    }
  }

  // MARK: CocoaPods

  /// A test spec or an app spec is a target of its own. All else is shared, since those inherit from their pod.
  mutating func addPodspec(at path: String, in index: FileIndex) throws {
    let folder = Path.parent(of: path)
    guard path.hasSuffix(".json") else {
      return addRubyPodspec(try index.buildText(of: path), in: folder)
    }
    let document = BuildValue(try index.buildDocument(at: path))
    add(document.without("testspecs", "appspecs"), to: nil, pathsFrom: folder)
    for (key, defaultName) in [("testspecs", "Tests"), ("appspecs", "App")] {
      for spec in document[key]?.elements ?? [] {
        add(spec, to: spec["name"]?.text ?? defaultName, pathsFrom: folder)
      }
    }
  }

  /// A block lasts while the lines are indented further than its first.
  private mutating func addRubyPodspec(_ text: String, in folder: String) {
    var block: (name: String, indent: Int, pod: String)?
    for line in text.lines {
      let code = line.trimmed
      guard !code.isEmpty, !code.hasPrefix("# ") else { continue }
      let indent = line.prefix(while: \.isWhitespace).count
      var name = block?.name
      if let open = block, indent <= open.indent {
        block = nil
        if code != "end" { name = nil }
      } else if let open = block, code.hasPrefix(open.pod + ".") {
        name = nil
      }
      let words = code.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
      let opensSpec = words.count > 1 && ["test_spec", "app_spec"].contains(words[1])
      if block == nil, opensSpec, words.contains("do") {
        let quoted = code.split { $0 == "'" || $0 == "\"" }.dropFirst().first
        let specName = quoted.map(String.init) ?? (words[1] == "test_spec" ? "Tests" : "App")
        block = (specName, indent, String(words[0]))
        name = specName
      }
      add(.text(code), to: name, pathsFrom: folder)
    }
  }
}
