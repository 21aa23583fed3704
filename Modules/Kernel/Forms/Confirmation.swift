import Operations
import Primitives

/// The rules of a form that has no fields, and only asks whether to go ahead with something.
public struct Confirmation<Subject, Receipt>: FormUseCase {
  private let submit: @MainActor (Subject) -> Submission<Receipt>

  public init(_ submit: @escaping @MainActor (Subject) -> Submission<Receipt>) {
    self.submit = submit
  }

  public func execute(
    _ draft: Nothing,
    given subject: Subject,
    _ context: InputContext
  ) -> Proposal<Subject, Receipt> {
    Proposal(subject, submit(subject))
  }
}
