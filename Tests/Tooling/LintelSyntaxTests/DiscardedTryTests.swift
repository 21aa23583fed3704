import LintelSyntax
import Testing

struct DiscardedTryTests {
  private func count(in source: String) -> Int {
    SyntaxTree(SourceText(source)).discardedTries.count
  }

  private static let unusedResults: [String] = [
    "try? save()",
    "func run() { a.forEach({ try? save($0) }) }",
    "var a: Int { set { try? save() } get { 1 } }",
    "func run() { try? save() }",
    "func run() async throws -> Void { try? await save() }",
    "func run(then next: () -> Int)\n  async\n{\n  try? save()\n}",
    "func run() -> Int {\n  try? save()\n  return 1\n}",
    "func run() -> Int {\n  let a: Int? = b\n  try? save()\n  return 1\n}",
    "func run() -> Int { prepare(); try? save(); return 1 }",
    "func run() -> Int? {\n  if a { try? save() }\n  return 1\n}",
    "func run() { if a, let b = c { try? save() } else { skip() } }",
    "func run() { if a { skip() } else if b { skip() } else { try? save() } }",
    "func run() { guard a else { try? save(); return } }",
    "func run() { switch a {\ncase .b(let c): try? save(c)\ndefault: break\n} }",
    "func run() -> Int { switch a {\ndefault:\n  try? save()\n  return 1\n} }",
    "func run() { for a in b where c { try? save(a) } }",
    "func run() { do { try send() } catch { try? save() } }",
    "func run() -> Int { defer { try? save() }; return 1 }",
    "func run() -> Int? { _ = try? save() }",
    "func run() { let _ = try? save() }",
    "func run() { _ = await try? save() }",
    "func run() { _ = (try? save()) }",
    "let a = b.map { _ = try? save($0) }",
    "let a = b.map { c in\n  try? save(c)\n  return c\n}",
    "let a = { () -> Void in try? save() }",
    "b.forEach { try? save($0) }",
    "func run() { Task { try? await save() } }",
    "func run() { Task.detached(priority: .low) { [self] in try? await save() } }",
    "struct A { init?() { try? save() } }",
    "class A { deinit { try? save() } }",
    "var a: Int = 1 { didSet { try? save() } }",
    "var a: Int { get { 1 } set { try? save() } }",
    "func run() {\n#if os(Linux)\n  try? save()\n#endif\n}",
  ]

  @Test(arguments: unusedResults)
  func anUnusedResultIsFound(source: String) {
    #expect(count(in: source) == 1)
  }

  private static let usedResults: [String] = [
    "let a = try? load()",
    "let a =\n  try? load()",
    "a = try? load()",
    "func run() -> Int? { try? load() }",
    "func run() -> Int? {\n  try? await\n    load()\n    .first\n}",
    "func run<A>(_ a: A)\n  -> A?\n  where A: Codable\n{\n  try? load()\n}",
    "func run() -> (() -> Void)? { try? load() }",
    "func run() -> Int? {\n  prepare()\n  return try? load()\n}",
    "func run() -> Int? {\n  return\n    try? load()\n}",
    "func run() -> Int? { if a { try? load() } else if b { nil } else { try? load() } }",
    """
    func run() -> Int? { switch a {
    case .b: try? load()
    case .c:
      try? load()
    @unknown default: try? load()
    } }
    """,
    """
    func run() -> Int? {
    #if os(Linux)
      try? load()
    #else
      try? read()
    #endif
    }
    """,
    "func run() { let a = if b { try? load() } else { nil } }",
    "func run() { let a = b ? nil : try? load() }",
    "func run() { switch a {\ncase .b: c = d ? nil : try? load()\n} }",
    "func run() { if let _ = try? load() {} }",
    "func run() { guard a,\n  let _ = try? load() else { return } }",
    "func run() { if (try? load()) == nil {} }",
    "func run() { guard let a = b.flatMap({ try? load($0) }) else { return } }",
    "func run() { for a in b.compactMap { try? load($0) } {} }",
    "func run() {\n  prepare()\n  (try? load())?.close()\n}",
    "func run() { show(try? load(), with: try? load()) }",
    "func run() { show([\n  try? load(),\n  try? load()\n]) }",
    "func run() { show(\"\\(try? load())\") }",
    "func run() {\n  if a { skip() }\n  b.map { try? load($0) }.show()\n}",
    """
    func run() {
      defer { skip() }
      let c = lock.withLock { state in try? load(state) }
    }
    """,
    "func run() -> Task<Int?, Never> { Task { try? await load() } }",
    "func run() async { show(await Task { try? await load() }.value) }",
    "var a: Int? { try? load() }",
    "var a: Int? { get async { try? await load() } }",
    """
    struct A {
      func run() {}
      var a: Int? { try? load() }
      subscript(b: Int) -> Int? { try? load() }
    }
    """,
    "protocol A { func run() }\nlet a: () -> Int? = { try? load() }",
    "func run() throws { try save() }",
  ]

  @Test(arguments: usedResults)
  func aUsedResultIsNot(source: String) {
    #expect(count(in: source) == 0)
  }
}
