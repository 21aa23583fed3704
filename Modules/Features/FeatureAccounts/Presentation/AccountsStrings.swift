import BankScreens
import DomainAccount

extension AccountsStrings: CatalogStrings {
  func name(of status: Transaction.Status) -> String {
    switch status {
    case .pending: statusPending
    case .booked: statusBooked
    case .unknown: CommonStrings(locale: locale).unknown
    }
  }

  func name(ofDispute status: Transaction.Dispute.Status) -> String {
    switch status {
    case .open, .unknown: disputeOpen
    case .refunded: disputeRefunded
    case .rejected: disputeRejected
    }
  }

  /// What kind of transaction it is, as its row and its receipt say.
  func category(of transaction: Transaction) -> String {
    transaction.refundOf == nil ? name(of: transaction.category) : refund
  }

  func name(of category: Transaction.Category) -> String {
    switch category {
    case .groceries: categoryGroceries
    case .dining: categoryDining
    case .transport: categoryTransport
    case .shopping: categoryShopping
    case .bills: categoryBills
    case .income: categoryIncome
    case .transfer: categoryTransfer
    case .payment: categoryPayment
    case .investment: categoryInvestment
    case .loan: categoryLoan
    case .reward: categoryReward
    case .unknown: categoryUnknown
    }
  }

  var statementLabels: StatementLabels {
    let common = CommonStrings(locale: locale)
    return StatementLabels(
      title: statement,
      heading: heading(of:),
      status: name(of:),
      category: category(of:),
      unreadable: statusUnreadable,
      unknownBalance: common.unknown,
      unknownBalanceAdvice: noRunningBalance)
  }

  private func heading(of column: StatementColumn) -> String {
    let common = CommonStrings(locale: locale)
    return switch column {
    case .date: common.date
    case .counterparty: columnCounterparty
    case .note: common.note
    case .amount: common.amount
    case .balance: columnBalance
    case .currency: currency
    case .status: common.status
    case .category: columnCategory
    case .reference: common.reference
    }
  }
}

extension StatementProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = AccountsStrings(locale: locale)
    return switch self {
    case .endsBeforeItStarts: strings.statementProblemEndsBeforeItStarts
    }
  }
}
