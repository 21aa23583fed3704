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

  private func edited(_ module: String, adding: Bool, _ target: String) throws -> String {
    var editor = try editor(Self.head + module)
    try editor.apply([ManifestEditor.Edit(module: "A", target: target, isForTests: false, isAddition: adding)])
    return String(editor.file.text.dropFirst(Self.head.count))
  }

  @Test(arguments: [
    ("[B]  # why", "[B, C]  # why"), ("[ 'B' ]", "[ 'B', C ]"),
    ("\n      - B  # why\n    # more", "\n      - B  # why\n      - C\n    # more"),
    ("\n    - B", "\n    - B\n    - C"), ("[\n      B,  # why\n    ]", "[\n      B,  # why\n      C,\n    ]"),
    ("[\n      B\n    ]", "[\n      B,\n      C\n    ]"),
  ])
  func aNameIsAddedInTheListsOwnStyleAndRemovedAgain(before: String, after: String) throws {
    let module = { "  A:\n    kind: core\n    dependencies: \($0 as String)\n    path: A\n" }
    #expect(try edited(module(before), adding: true, "C") == module(after))
    #expect(try edited(module(after), adding: false, "C") == module(before))
  }

  @Test(arguments: [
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
  ])
  func aModuleWithNoListOfItsOwnGetsOne(before: String, after: String) throws {
    #expect(try edited(before, adding: true, "C") == after)
  }

  @Test func aCommentOutlivesTheNameBesideIt() throws {
    let before = "  A:\n    kind: core\n    path: A\n    dependencies:\n      - B  # why\n      - C\n"
    #expect(
      try edited(before, adding: false, "B")
        == "  A:\n    kind: core\n    path: A\n    dependencies:\n      # why\n      - C\n")
    #expect(
      try edited("  A: {kind: core, path: A, dependencies: [B, C]}", adding: false, "B")
        == "  A: {kind: core, path: A, dependencies: [C]}")
  }

  @Test func aListThatOthersShareIsLeftAlone() throws {
    let shared = "  A: {kind: core, path: A, dependencies: &list [B]}\n  D: {kind: core, path: D, dependencies: *list}"
    let failure = try #require(throws: Failure.self) { try edited(shared, adding: true, "C") }
    #expect(failure.cause.contains("anchor"))
  }

  @Test(arguments: [
    "version: 1\nkinds: {core: {}, app: {}}\nmodules:\n    A:\n        kind: core\n        path: A # own\n\n    # The app\n    Z: {kind: app, path: Z}",
    "{version: 1, kinds: {core: {}}, modules: {A: {kind: core, path: A}}}\n",
    "version: 1\nkinds: {core: {}}\nmodules:\n  A:\n    kind: core\n    path: A\n    owner: >-\n      folded\nexclude: [X]\n",
  ])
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
    #expect(editor.file.text == "version: 1\nmodules:\n  A:\n    kind: core\n    path: A\nkinds: {core: {}}\n")
  }
}
