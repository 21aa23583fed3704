import DesignSystem
import DesignTokens
import SharedKernel

/// Makes the fields of one form, as in `field(\.amount, label, id: "amount")`.
@MainActor
public struct FieldMaker<Draft> {
  fileprivate let state: FormState<Draft>
  fileprivate let locale: LocaleID

  public var draft: Draft { state.draft }

  /// - Parameter id: What the use case calls the field in an `InputError`.
  public func callAsFunction(
    _ path: WritableKeyPath<Draft, String>, _ label: String, id: String, _ kind: Field.Kind = .text, hint: String? = nil
  ) -> Field {
    let problem = state.problem.flatMap { $0.field == id ? $0.cause.explanation(locale) : nil }
    return Field(label, id: id, kind: kind, value: state.draft[keyPath: path], hint: hint, problem: problem) {
      state.set(path, to: $0, field: id)
    }
  }
}

extension View {
  /// A form's fields. A problem that belongs to none of them shows above.
  public func fields<Draft>(_ state: FormState<Draft>, @ScreenBuilder content: (FieldMaker<Draft>) -> [Element])
    -> [Element]
  {
    let body = Screen("") { content(FieldMaker(state: state, locale: locale)) }
    guard let problem = state.problem, !body.fields.contains(where: { $0.id == problem.field }) else {
      return body.elements
    }
    return [.notice(Notice(problem.cause.explanation(locale), tone: .critical))] + body.elements
  }

  /// Every stage of a form.
  /// - Parameters:
  ///   - button: What ends the typing, if not the usual review or save.
  ///   - needsNetwork: Whether to say, before the person types, that it cannot be sent offline.
  ///   - summary: The order, for its review and its receipt.
  ///   - done: What to say once the bank has done it.
  public func form<Rules>(
    _ title: String, _ model: FormViewModel<Rules>, button: (label: String, id: String)? = nil,
    role: Button.Role = .primary,
    needsNetwork: Bool = true, masks: Bool = false,
    @ScreenBuilder content: (FieldMaker<Rules.Draft>, Rules.Source) -> [Element],
    @ScreenBuilder summary: (Rules.Order) -> [Element] = { _ in [] }, done: (Rules.Order, Rules.Receipt) -> Notice?
  ) -> Screen {
    switch model.stage {
    case .reviewing(let proposal) where model.flow == .reviewed:
      return review(title, model, proposal, summary: summary(proposal.order))
    case .sent(let proposal, let outcome):
      let notice = if case .done(let receipt) = outcome { done(proposal.order, receipt) } else { Notice?.none }
      return result(title, model, outcome, done: notice, summary: summary(proposal.order))
    case .editing, .reviewing:
      let isReviewed = model.flow == .reviewed
      let button = button ?? (isReviewed ? (common.review, "review") : (common.save, "save"))
      var editor = screen(title, model, masks: masks) { source in
        if isReviewed, needsNetwork, offline != nil { Notice(common.cannotSendOffline, tone: .warning) }
        if let (order, outcome) = model.saved {
          if case .done(let receipt) = outcome, let notice = done(order, receipt) { notice }
          if case .queued = outcome { Notice(common.queuedAdvice) }
        }
        if let state = model.fields { fields(state) { content($0, source) } }
        Button(button.label, id: button.id, role: role, unavailableBecause: needsNetwork && !isReviewed ? offline : nil)
        { await model.submit() }
      }
      if editor.status?.tone == .secondary, model.flow != .inPlace {
        (editor.status, editor.toolbar) = (nil, masks ? [revealButton] : [])
      }
      return editor
    }
  }

  public func success(_ message: String, reference: String? = nil) -> Notice {
    Notice(reference.map { "\(message) \(common.reference): \($0)" } ?? message, tone: .positive)
  }

  private func review<Rules>(
    _ title: String, _ model: FormViewModel<Rules>, _ proposal: Proposal<Rules.Order, Rules.Receipt>, summary: [Element]
  ) -> Screen {
    var sheet = Screen(title) {
      Text(common.reviewAdvice, tone: .secondary)
      if proposal.submission.hasUnsettledTwin { Notice(common.twinWarning, tone: .warning) }
      summary
      Button(
        common.confirm, id: "confirm", role: .primary,
        unavailableBecause: proposal.submission.needsNetwork ? offline : nil
      ) { await model.confirm() }
      Button(common.edit, id: "edit") { await model.edit() }
    }
    (sheet.isSheet, sheet.leaveWarning) = (true, common.leaveWarning)
    return sheet
  }

  private func result<Rules>(
    _ title: String, _ model: FormViewModel<Rules>, _ outcome: OperationOutcome<Rules.Receipt>, done: Notice?,
    summary: [Element]
  ) -> Screen {
    let finish = Button(common.done, id: "done", role: .primary) { [host] in host.back() }
    switch outcome {
    case .done, .queued:
      return Screen(title) {
        done ?? Notice(common.queuedAdvice)
        summary
        finish
      }
    case .unknown:
      return Screen(title) {
        Notice(common.unknownAdvice, tone: .warning)
        summary
        Button(common.checkAgain, id: "check", role: .primary) { await model.checkOutcome() }
        Button(common.done, id: "done") { [host] in host.back() }
      }
    case .failed(let error):
      return Screen(title, state: .failed) {
        Notice(common.notDone + " " + error.explanation(locale), tone: .critical)
        summary
        Button(common.edit, id: "edit", role: .primary) { await model.edit() }
      }
    case .needsCode(let problem):
      var sheet = Screen(title) {
        Text(common.stepUpAdvice)
        if let problem { Notice(problem.explanation(locale), tone: .critical) }
        summary
        fields(model.code) { field in field(\.self, common.code, id: "code", .digits) }
        Button(common.verify, id: "verify", role: .primary) { await model.verify() }
        Button(common.cancel, id: "edit") { await model.edit() }
      }
      (sheet.isSheet, sheet.leaveWarning) = (true, common.leaveWarning)
      return sheet
    }
  }
}
