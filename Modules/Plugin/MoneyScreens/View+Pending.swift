import DesignSystem
import DesignTokens
import DomainMoney
import FeatureInterface
import Localization
import Operations
import ScreenKit

extension View {
  /// The outbox: operations that are queued, whose outcome is unknown, or whose result the customer has not seen.
  @ScreenBuilder
  public func pendingList(
    _ operations: [PendingOperation],
    _ mask: Mask,
    act: @escaping @MainActor (PendingIntent) async -> Void
  ) -> [Element] {
    Section(common.pending) {
      for (number, operation) in operations.numbered {
        pendingRow(operation, mask)
        if operation.remedy == .checkHistory { Notice(common.checkHistoryAdvice, tone: .warning) }
        if !operation.isOpen {
          Button(common.dismiss, id: "dismiss-\(number)") { await act(.dismiss(operation.id)) }
        } else if !operation.isPersistent {
          cancelButton(for: operation, id: "cancel-\(number)") { await act(.cancel(operation.id)) }
        }
      }
      if operations.contains(where: { $0.remedy == .resend }) {
        Notice(common.resendAdvice, tone: .warning)
        Button(common.sendAgain, id: "send-pending") { await act(.retry) }
      } else if operations.contains(where: \.isOpen) {
        Button(common.retry, id: "send-pending") { await act(.retry) }
      }
    }
  }

  /// A bank that replays cannot cancel a write that it may have received, so there the button only stops the sending.
  private func cancelButton(
    for operation: PendingOperation,
    id: String,
    cancel: @escaping @MainActor () async -> Void
  ) -> Button {
    let name = title(of: operation)
    guard operation.remedy == .resend else {
      return destructiveButton(
        common.cancel,
        id: id,
        title: common.cancelPending,
        consequence: common.cancelPendingAdvice(name),
        perform: cancel)
    }
    let advice = common.stopSendingAdvice(name)
    return destructiveButton(common.stopSending, id: id, consequence: advice, perform: cancel)
  }

  private func title(of operation: PendingOperation) -> String {
    let kind = host.title(ofOperation: operation.kind)
    return operation.label.subject.map { locale.joined([kind, $0], separator: ": ") } ?? kind
  }

  private func pendingRow(_ operation: PendingOperation, _ mask: Mask) -> Row {
    Row(
      title(of: operation),
      detail: common.detail(of: operation.state) ?? common.lastRefusal(of: operation),
      value: operation.label.amount.map { mask($0) },
      badge: common.badge(for: operation))
  }
}
