import Operations

/// An order that has passed its rules, for the customer to review, and the submission that carries it out.
public struct Proposal<Order, Receipt> {
  public let order: Order
  public let submission: Submission<Receipt>

  public init(_ order: Order, _ submission: Submission<Receipt>) {
    self.order = order
    self.submission = submission
  }
}
