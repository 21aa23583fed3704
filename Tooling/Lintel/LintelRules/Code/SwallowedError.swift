import LintelSyntax

struct SwallowedError: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "swallowed-error", activation: .optIn, summary: "A `catch` has no statement. A comment is none.",
    reason: "The customer believes that it worked, and nobody learns that it did not.",
    remedy: "Show the error, log it or throw it on. Where it truly does not matter, say so with 'try?'.",
    failing: [Example("func pay() {\n  do { try send() } catch { // fails\n    // Cannot happen.\n  }\n}")],
    passing: [Example("func pay() {\n  do { try send() } catch { report(error) }\n}")])

  func check(_ code: ModuleCode) -> [Hit] {
    code.facts.enumerated().flatMap { index, file in
      file.emptyCatches.map { Hit(file: index, offset: $0, message: "This catch drops the error") }
    }
  }
}
