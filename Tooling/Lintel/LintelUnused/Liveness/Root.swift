/// Why a declaration is alive although no other declaration uses it.
package enum Root: Sendable {
  case entryPoint, topLevelCode, publicAPI, foreignFile, system
  case fileScopeCode, macro, conformance, unreadCode, implicitUse, test

  /// Whether a program can start here. Without such a root, all code would look unused.
  var startsProgram: Bool {
    [.entryPoint, .topLevelCode, .publicAPI, .foreignFile, .system].contains(self)
  }

  package var phrase: String {
    switch self {
    case .entryPoint: "an entry point"
    case .topLevelCode: "top-level code"
    case .publicAPI: "public API"
    case .foreignFile: "named by a file that is not Swift"
    case .system: "found by the system at run time"
    case .fileScopeCode: "a preview or another macro at file scope"
    case .macro: "a macro is attached to it"
    case .conformance: "an extension of an outside type"
    case .unreadCode: "named by a macro, a plugin or a file in no module"
    case .implicitUse: "used without being named"
    case .test: "test code"
    }
  }
}
