import Foundation
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import TestSupport

/// What the compiler recorded while it built this repository, read through libIndexStore.
struct CompilerIndex: Sendable {
  struct Reference: Hashable, Sendable {
    let file: String
    let module: String
    let name: String
  }

  /// The files that have been compiled. A build of some modules alone leaves the others out.
  private(set) var files: Set<String> = []
  /// Every reference to a declaration of another module, with the lines that it is on.
  private(set) var lines: [Reference: Set<Int>] = [:]
  private(set) var types: Set<Reference> = []

  static let shared: Result<CompilerIndex, any Error> = Result { try CompilerIndex() }

  private init() throws {
    let findCompiler = "xcrun --find swiftc 2>/dev/null || command -v swiftc"
    let compiler = try Program.run(["sh", "-c", findCompiler]).checked()
    let realPath = URL(filePath: compiler.lines[0]).resolvingSymlinksInPath().path
    let libraries = Path.parent(of: realPath) + "/../lib"
    let sources = Project.root + "/Tests/Tooling/Oracle/IndexReader"
    let reader = Project.program("index-reader")
    let inputs = [sources + "/main.swift", "-import-objc-header", sources + "/IndexStore.h"]
    let linking = ["-L", libraries, "-lIndexStore", "-Xlinker", "-rpath", "-Xlinker", libraries]
    try Program.run(["swiftc", "-o", reader] + inputs + linking).checked()
    let store = Project.program("index/store")
    for row in try Program.run([reader, store, Project.root]).checked().lines {
      let fields = row.components(separatedBy: "\t")
      files.insert(fields[0])
      guard fields.count == 5, let line = Int(fields[1]) else { continue }
      let reference = Reference(file: fields[0], module: fields[2], name: fields[3])
      lines[reference, default: []].insert(line)
      if fields[4] == "type" { types.insert(reference) }
    }
  }
}

extension SymbolIndex {
  /// The index of a repository, with all of its sources and tests loaded.
  static func whole(at root: String) throws -> SymbolIndex {
    let repository = try Repository(root: root, vocabulary: Catalog.vocabulary)
    var index = try SymbolIndex(repository)
    try index.load(index.allUnits)
    return index
  }

  var allUnits: [CompilationUnit] {
    manifest.modules.flatMap { module in
      [CompilationUnit(module), CompilationUnit(module, isTestFolder: true)]
    }
  }
}
