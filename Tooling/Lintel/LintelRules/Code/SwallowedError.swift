import LintelSyntax

struct SwallowedError: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "swallowed-error",
    activation: .optIn,
    summary: "A `catch` has no statement. A comment is none.",
    reason: "The customer believes that it worked, and nobody learns that it did not.",
    remedy: "Show the error, log it or throw it on.",
    failing: [
      Example(
        """
        func pay() {
          do { try send() } catch { // fails
            // Cannot happen.
          }
        }
        """)
    ],
    passing: [
      Example(
        """
        func pay() {
          do { try send() } catch { report(error) }
        }
        """)
    ])

  func check(_ code: ModuleCode) -> [CodeViolation] {
    let message = "This catch drops the error"
    return code.facts.enumerated().flatMap { index, file in
      file.emptyCatches.map { offset in
        CodeViolation(file: index, offset: offset, message: message)
      }
    }
  }
}
