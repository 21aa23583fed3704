import LintelManifest
import LintelSupport
import Testing

struct EditingTests {
  private static let head: String = """
    version: 1  # übrigens 🏦
    x-shared: &shared [B]
    x-base: &base {kind: core, dependencies: [B]}
    kinds: {core: {}, app: {}}
    modules:
      B: {kind: core, path: B}
      C: {kind: core, path: C}

    """

  private func editor(_ text: String) throws -> ManifestEditor {
    ManifestEditor(file: TextFile(text), manifest: try parse(text))
  }

  @Test func aPreviewIsTheModuleThatWouldBeAdded() throws {
    var editor = try editor(Self.head + "assign: [{name: 'D*', owner: '@pay', tags: [new]}]\n")
    let entry = ModuleEntry(name: "Dates", kind: "core", path: "Shared/Dates")
    let preview = try editor.preview(adding: entry)
    #expect(editor.manifest.module(named: "Dates") == nil)
    try editor.add(entry)
    let added = try editor.manifest.requireModule("Dates")
    #expect((preview.path, preview.kind.name) == (added.path, added.kind.name))
    #expect((preview.owner, preview.tags) == ("@pay", ["new"]))
  }

  private func edited(
    _ module: String,
    adding: Bool,
    _ target: String
  ) throws -> String {
    var editor = try editor(Self.head + module)
    let edit = ManifestEditor.Edit(module: "A", target: target, isForTests: false, isAddition: adding)
    try editor.apply([edit])
    return String(editor.file.text.dropFirst(Self.head.count))
  }

  private static let listStyles: [(before: String, after: String)] = [
    ("[B]  # why", "[B, C]  # why"),
    ("[ 'B' ]", "[ 'B', C ]"),
    ("\n      - B  # why\n    # more", "\n      - B  # why\n      - C\n    # more"),
    ("\n    - B", "\n    - B\n    - C"),
    ("[\n      B,  # why\n    ]", "[\n      B,  # why\n      C,\n    ]"),
    ("[\n      B\n    ]", "[\n      B,\n      C\n    ]"),
  ]

  @Test(arguments: listStyles)
  func aNameIsAddedInTheListsOwnStyleAndRemovedAgain(
    before: String,
    after: String
  ) throws {
    let module = {
      """
        A:
          kind: core
          dependencies: \($0 as String)
          path: A

      """
    }
    #expect(try edited(module(before), adding: true, "C") == module(after))
    #expect(try edited(module(after), adding: false, "C") == module(before))
  }

  private static let modulesWithoutAList: [(before: String, after: String)] = [
    ("  A: {kind: core, path: A}", "  A: {kind: core, path: A, dependencies: [C]}"),
    (
      "  A:\n    kind: core\n    path: A  # here\n",
      "  A:\n    kind: core\n    path: A  # here\n    dependencies: [C]\n"
    ),
    (
      "  A:\n    dependencies:  # none\n    kind: core\n    path: A",
      "  A:\n    dependencies: [C]  # none\n    kind: core\n    path: A"
    ),
    ("  A: {kind: core, path: A, dependencies: []}", "  A: {kind: core, path: A, dependencies: [C]}"),
    ("  A: {kind: core, path: A, dependencies: *shared}", "  A: {kind: core, path: A, dependencies: [B, C]}"),
    ("  A: {<<: *base, path: A}", "  A: {<<: *base, path: A, dependencies: [B, C]}"),
  ]

  @Test(arguments: modulesWithoutAList)
  func aModuleWithNoListOfItsOwnGetsOne(before: String, after: String) throws {
    #expect(try edited(before, adding: true, "C") == after)
  }

  @Test func aCommentOutlivesTheNameBesideIt() throws {
    let before = """
        A:
          kind: core
          path: A
          dependencies:
            - B  # why
            - C

      """
    let after = """
        A:
          kind: core
          path: A
          dependencies:
            # why
            - C

      """
    #expect(try edited(before, adding: false, "B") == after)
    let inline = "  A: {kind: core, path: A, dependencies: [B, C]}"
    #expect(try edited(inline, adding: false, "B") == "  A: {kind: core, path: A, dependencies: [C]}")
  }

  @Test func aListThatOthersShareIsLeftAlone() throws {
    let shared = """
        A: {kind: core, path: A, dependencies: &list [B]}
        D: {kind: core, path: D, dependencies: *list}
      """
    let failure = try #require(throws: Failure.self) { try edited(shared, adding: true, "C") }
    #expect(failure.cause.contains("anchor"))
  }

  private static let manifests: [String] = [
    """
    version: 1
    kinds: {core: {}, app: {}}
    modules:
        A:
            kind: core
            path: A # own

        # The app
        Z: {kind: app, path: Z}
    """,
    "{version: 1, kinds: {core: {}}, modules: {A: {kind: core, path: A}}}\n",
    """
    version: 1
    kinds: {core: {}}
    modules:
      A:
        kind: core
        path: A
        owner: >-
          folded
    exclude: [X]

    """,
  ]

  @Test(arguments: manifests)
  func aModuleGoesAfterItsKindAndComesOutAgain(text: String) throws {
    var editor = try editor(text)
    try editor.add(ModuleEntry(name: "No", kind: "core", path: "My Folder"))
    #expect(editor.manifest.modules.prefix(2).map(\.path) == ["A", "My Folder"])
    try editor.removeModules(["No"])
    #expect(editor.file.text == text)
  }

  @Test(arguments: ["modules:", "modules: {}"])
  func theFirstModuleCanBeAdded(modules: String) throws {
    var editor = try editor("version: 1\n\(modules)\nkinds: {core: {}}\n")
    try editor.add(ModuleEntry(name: "A", kind: "core", path: "A"))
    let expected = """
      version: 1
      modules:
        A:
          kind: core
          path: A
      kinds: {core: {}}

      """
    #expect(editor.file.text == expected)
  }
}
