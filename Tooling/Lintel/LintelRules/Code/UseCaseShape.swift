import LintelSyntax

struct UseCaseShape: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "use-case-shape",
    activation: .optIn,
    summary: "A `…UseCase` type has a method that is not private, besides one `execute`.",
    reason:
      "A use case is one thing that a customer does. With more, it turns into a service that everything depends on.",
    remedy: "Make the method private, or give it a use case of its own.",
    failing: [
      Example(
        """
        struct CardUseCase {
          func execute() {}
          func cancel() {} // fails
        }
        """)
    ],
    passing: [
      Example(
        """
        struct FreezeCardUseCase {
          func execute() {}
        }
        private extension FreezeCardUseCase {
          func audit() {}
        }
        """
      )
    ])

  private static let execute: Name = "execute"

  func check(_ code: ModuleCode) -> [CodeViolation] {
    code.types(of: code.bodies(endingIn: "UseCase")).flatMap(violations)
  }

  /// - Parameter parts: One type's declaration, followed by its extensions.
  private func violations(in parts: [DeclarationSite]) -> [CodeViolation] {
    let isProtocol = parts[0].declaration.kind == .protocol
    var hasExecute = false
    return parts.flatMap { part -> [CodeViolation] in
      let isExtension = part.declaration.kind == .extension
      if isExtension, part.isPrivate { return [] }
      return part.members.compactMap { method in
        let declaration = method.declaration
        guard declaration.kind == .function, !declaration.traits.contains(.isOperator), !method.isPrivate else {
          return nil
        }
        let isExecute = declaration.name == Self.execute
        // A protocol's extension implements the `execute` that the protocol requires.
        if isExecute, !hasExecute || (isProtocol && isExtension) {
          hasExecute = true
          return nil
        }
        let extra = isExecute ? "a second execute" : "the method \(method.name)"
        let message = "\(part.name) has \(extra), but may only have one execute"
        return method.violation(message)
      }
    }
  }
}
