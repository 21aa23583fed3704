import BankScreens

struct StatementView: View {
  typealias Words = AccountsStrings
  typealias Model = FormViewModel<ExportStatementUseCase>

  let host: any ScreenHost

  func workbookOrCSV(_ model: Model) -> Screen {
    var screen = statement(model, button: (strings.exportWorkbook, "workbook"))
    guard !screen.fields.isEmpty else { return screen }
    let csv = Button(strings.export, id: "export") {
      model.fields?.draft.format = .csv
      await model.submit()
      model.fields?.draft.format = .workbook
    }
    screen.elements.append(.button(csv))
    return screen
  }

  /// For a platform that cannot write workbooks.
  func csvOnly(_ model: Model) -> Screen {
    statement(model, button: (strings.export, "export"))
  }

  private func statement(_ model: Model, button: (label: String, id: String)) -> Screen {
    form(strings.statement, model, button: button, needsNetwork: false) { field, _ in
      field.day(\.from, strings.firstDay, id: "from", hint: common.optional)
      field.day(\.to, strings.lastDay, id: "to", hint: common.optional)
    } done: { _, file in
      notice(of: file)
    }
  }

  private func notice(of file: StatementFile) -> Notice {
    var sentences = [common.savedAs(file.location)]
    if file.unreadableCount > 0 {
      sentences.append(common.unreadableItems(String(file.unreadableCount)))
    }
    if file.lacksBalance { sentences.append(strings.noRunningBalance) }
    let tone: Tone = sentences.count > 1 ? .warning : .positive
    return Notice(sentences.joined(separator: " "), tone: tone)
  }
}
