import DesignSystem
import DomainMoney
import FeatureInterface
import Operations
import ScreenKit

extension View {
  /// The outbox: operations that are queued, whose outcome is unknown, or whose result the person has not seen.
  @ScreenBuilder
  public func pendingList(
    _ operations: [PendingOperation], _ mask: Mask, act: @escaping @MainActor (PendingIntent) async -> Void
  ) -> [Element] {
    Section(common.pending) {
      for (number, operation) in operations.numbered {
        pendingRow(operation, mask)
        if operation.state.hasEnded {
          Button(common.dismiss, id: "dismiss-\(number)") { await act(.dismiss(operation.id)) }
        } else {
          destructiveButton(
            common.cancel, id: "cancel-\(number)", title: common.cancelPending,
            consequence: common.cancelPendingAdvice(title(of: operation))
          ) { await act(.cancel(operation.id)) }
        }
      }
      if operations.contains(where: { !$0.state.hasEnded }) {
        Button(common.retry, id: "send-pending") { await act(.retry) }
      }
    }
  }

  private func title(of operation: PendingOperation) -> String {
    let kind = host.title(ofOperation: operation.kind)
    return operation.label.subject.map { "\(kind): \($0)" } ?? kind
  }

  private func pendingRow(_ operation: PendingOperation, _ mask: Mask) -> Row {
    Row(
      title(of: operation),
      detail: common.detail(of: operation.state),
      value: operation.label.amount.map { mask($0) },
      badge: common.badge(for: operation.state))
  }
}
