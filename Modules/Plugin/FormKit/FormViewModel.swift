import FeatureInterface
import Forms
import Observation
import Operations
import Queries
import ScreenKit
import ServiceErrors

/// A form from its first field to its receipt, with the second factor and an unknown outcome on the way.
@MainActor @Observable
public final class FormViewModel<Rules: FormUseCase>: CachedViewModel<Rules.Source> {
  public enum Stage {
    case editing
    case reviewing(Proposal<Rules.Order, Rules.Receipt>)
    /// The bank has been asked.
    case sent(Proposal<Rules.Order, Rules.Receipt>, OperationOutcome<Rules.Receipt>)
  }

  public let flow: FormFlow
  public private(set) var stage: Stage = .editing
  /// Nil until the source has been read.
  public private(set) var fields: FormState<Rules.Draft>?
  public let code: FormState<String> = FormState("")
  /// How the last save of an in-place form ended, if it ended well.
  public private(set) var saved: (order: Rules.Order, outcome: OperationOutcome<Rules.Receipt>)?
  @ObservationIgnored private var isSending: Bool = false
  @ObservationIgnored private var tracking: (any SubmissionTracking)?
  private let rules: Rules
  private let makeDraft: @MainActor (Rules.Source, InputContext) -> Rules.Draft

  /// - Parameter isEmpty: Whether the source leaves nothing to fill in, so that the draft waits for more.
  public init(
    _ rules: Rules, _ flow: FormFlow, given source: LiveQuery<Rules.Source>,
    isEmpty: @escaping (Rules.Source) -> Bool = { _ in false },
    draft: @escaping @MainActor (Rules.Source, InputContext) -> Rules.Draft
  ) {
    self.rules = rules
    self.flow = flow
    makeDraft = draft
    super.init(source, isEmpty: isEmpty)
  }

  /// Whether the customer may still confirm the order or give a code for it.
  public var awaitsDecision: Bool {
    switch stage {
    case .editing, .reviewing, .sent(_, .needsCode): true
    case .sent: false
    }
  }

  /// Nil until the bank has carried the order out.
  public var receipt: Rules.Receipt? {
    guard case .sent(_, .done(let receipt)) = stage else { return nil }
    return receipt
  }

  /// The entry in the outbox of the order that was last sent, if it has one.
  public var operation: PendingOperation? { tracking?.operation }

  public func submit() async {
    guard case .editing = stage, let source = value, let host else { return }
    // The customer has pressed a button on the screen that shows the last result.
    didDraw()
    saved = nil
    if flow == .reviewed, host.network == .unavailable { await host.probeNetwork() }
    let proposal = await fields?.attempt { (draft) throws(InputError) in
      try await propose(draft, given: source, in: host)
    }
    guard let proposal, case .editing = stage else { return }
    stage = .reviewing(proposal)
    if flow != .reviewed { await confirm() }
  }

  public func confirm() async {
    guard case .reviewing(let proposal) = stage else { return }
    await perform(.send, of: proposal)
  }

  /// Sends a second write for an order that is done, such as accepting what the bank has answered it with.
  public func followUp(with submission: Submission<Rules.Receipt>) async {
    guard case .sent(let proposal, .done) = stage, !isSending else { return }
    didDraw()
    await perform(.send, of: Proposal(proposal.order, submission))
  }

  public func checkOutcome() async {
    guard case .sent(let proposal, .unknown) = stage else { return }
    await perform(.check, of: proposal)
  }

  public func verify() async {
    guard case .sent(let proposal, .needsCode) = stage else { return }
    let typed = await code.attempt(clearing: \.self) { (text) throws(InputError) in
      try FormInput(text).digits(\.self, count: 6)
    }
    if let typed { await perform(.verify(code: typed), of: proposal) }
  }

  /// Back to the fields, but only once it is certain that the order will never be carried out.
  public func edit() async {
    didDraw()
    switch stage {
    case .reviewing where !isSending, .sent(_, .failed): stage = .editing
    case .sent(let proposal, .needsCode):
      await perform(.abandon, of: proposal)
      guard case .sent(_, .failed) = stage else { return }
      // The customer asked for this result, so it needs no screen.
      tracking?.markResultSeen()
      stage = .editing
    default: break
    }
  }

  public override func close() {
    super.close()
    if case .sent(_, .needsCode) = stage { host?.work.start { await self.edit() } }
  }

  public override func didDraw() {
    if !isSending { tracking?.markResultSeen() }
  }

  public override func didRead() {
    guard fields == nil, let value, let host else { return }
    fields = FormState(makeDraft(value, host.input))
  }

  /// An order is never refused on old data while the bank can be asked.
  private func propose(_ draft: Rules.Draft, given source: Rules.Source, in host: any ScreenHost)
    async throws(InputError) -> Proposal<Rules.Order, Rules.Receipt>
  {
    do {
      return try await rules.execute(draft, given: source, host.input)
    } catch {
      let mayComeFromOldData = (error.cause as? any CacheDependent)?.mayComeFromOldData == true
      guard mayComeFromOldData, host.network != .unavailable else { throw error }
    }
    await refresh()
    return try await rules.execute(draft, given: value ?? source, host.input)
  }

  private func perform(
    _ step: SubmissionStep,
    of proposal: Proposal<Rules.Order, Rules.Receipt>
  ) async {
    tracking = proposal.submission.tracking
    tracking?.holdResult()
    isSending = true
    let outcome = await proposal.submission.perform(step)
    isSending = false
    stage = .sent(proposal, outcome)
    switch (flow, outcome) {
    case (.inPlace, .done), (.inPlace, .queued):
      saved = (proposal.order, outcome)
      stage = .editing
      fields = nil
      didRead()
    case (.inPlace, .failed(let error)), (.direct, .failed(let error)):
      stage = .editing
      fields?.problem = InputError(error)
    default: break
    }
  }
}
