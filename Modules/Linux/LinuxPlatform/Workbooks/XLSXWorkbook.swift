import CXlsxWriter
import CoreStorage
import Foundation
import Operations
import ServiceErrors

/// One workbook in libxlsxwriter's constant-memory mode.
///
/// The library keeps the rows in private temporary files whose names it removes before it writes. The packed workbook
/// goes to such a file too, so a process that is killed leaves nothing.
final class XLSXWorkbook: WorkbookWriting, @unchecked Sendable {  // `lock` guards everything that changes.
  private typealias Sheet = UnsafeMutablePointer<lxw_worksheet>
  private typealias Format = UnsafeMutablePointer<lxw_format>

  private static let textFormat: String = "@"
  private static let megabyte: Int = 1 << 20

  private let lock: NSLock = NSLock()
  private let title: String
  private let columns: [WorkbookColumn]
  private let rowsPerSheet: Int
  private let output: FileHandle
  /// Nil once it has been packed, which frees it.
  private var workbook: UnsafeMutablePointer<lxw_workbook>?
  private var sheets: [Sheet] = []
  private var formats: [String: Format] = [:]
  private var nextRow: lxw_row_t = 0

  init(title: String, columns: [WorkbookColumn], rowsPerSheet: Int) throws(ServiceError) {
    self.title = title
    self.columns = columns
    self.rowsPerSheet = rowsPerSheet
    guard let file = lxw_tmpfile(nil) else { throw .fromErrno }
    output = FileHandle(fileDescriptor: dup(fileno(file)), closeOnDealloc: true)
    fclose(file)

    var options = lxw_workbook_options()
    options.constant_memory = 1
    workbook = workbook_new_opt("/proc/self/fd/\(output.fileDescriptor)", &options)
    try addSheet()
  }

  deinit {
    guard let workbook else { return }
    // The library closes these only when it packs them.
    for sheet in sheets { fclose(sheet.pointee.optimize_tmpfile) }
    lxw_workbook_free(workbook)
  }

  func append(_ row: [WorkbookCell]) throws(ServiceError) {
    lock.lock()
    defer { lock.unlock() }
    guard workbook != nil else { throw .storageUnavailable }
    if nextRow == rowsPerSheet { try addSheet() }
    guard let sheet = sheets.last else { throw .storageUnavailable }
    for (column, cell) in zip(lxw_col_t(0)..., row) {
      switch XLSXValue(cell) {
      case .text(let text)?:
        try check(worksheet_write_string(sheet, nextRow, column, text, format(Self.textFormat)))
      case .number(let number, let pattern)?:
        try check(worksheet_write_number(sheet, nextRow, column, number, format(pattern)))
      case nil:
        continue
      }
    }
    nextRow += 1
  }

  @concurrent
  func finish(named name: String, with exporter: any Exporting) async throws(ServiceError) -> String {
    try pack()
    let export = try exporter.beginExport(named: name)
    while let block = try readBlock() { try export.append(block) }
    return try export.finish()
  }

  private func addSheet() throws(ServiceError) {
    guard workbook != nil else { throw .storageUnavailable }
    let name = sheets.isEmpty ? title : "\(title) \(sheets.count + 1)"
    // With no name the library gives its own, such as Sheet1.
    let isValid = workbook_validate_sheet_name(workbook, name) == LXW_NO_ERROR
    let added = isValid ? workbook_add_worksheet(workbook, name) : workbook_add_worksheet(workbook, nil)
    guard let sheet = added else { throw .storageUnavailable }
    sheets.append(sheet)

    let bold = workbook_add_format(workbook)
    format_set_bold(bold)
    for (index, column) in zip(lxw_col_t(0)..., columns) {
      try check(worksheet_set_column(sheet, index, index, Double(column.width), nil))
      try check(worksheet_write_string(sheet, 0, index, column.heading, bold))
    }
    worksheet_freeze_panes(sheet, 1, 0)
    nextRow = 1
  }

  private func format(_ pattern: String) -> Format? {
    if let known = formats[pattern] { return known }
    guard let format = workbook_add_format(workbook) else { return nil }
    format_set_num_format(format, pattern)
    formats[pattern] = format
    return format
  }

  private func pack() throws(ServiceError) {
    lock.lock()
    defer { lock.unlock() }
    guard let unpacked = workbook else { throw .storageUnavailable }
    try checkTemporaryFiles()
    workbook = nil
    guard workbook_close(unpacked) == LXW_NO_ERROR else { throw .fromErrno }
  }

  /// The library ignores a failed write to a temporary file, and would pack a sheet that is cut short. So this checks
  /// the rows so far, and that there is room for the copy that packing makes of each sheet.
  private func checkTemporaryFiles() throws(ServiceError) {
    var largest = 0
    for sheet in sheets {
      lxw_worksheet_write_single_row(sheet)
      let rows = sheet.pointee.optimize_tmpfile
      guard fflush(rows) == 0, ferror(rows) == 0 else { throw .storageFull }
      largest = max(largest, ftell(rows))
    }
    let room = largest + Self.megabyte
    guard posix_fallocate(output.fileDescriptor, 0, room) == 0 else { throw .storageFull }
    guard ftruncate(output.fileDescriptor, 0) == 0 else { throw .fromErrno }
  }

  /// Nil at the end of the packed workbook.
  private func readBlock() throws(ServiceError) -> Data? {
    do {
      let block = try output.read(upToCount: Self.megabyte)
      return block?.isEmpty == false ? block : nil
    } catch {
      throw .storageUnavailable
    }
  }

  private func check(_ result: lxw_error) throws(ServiceError) {
    guard result == LXW_NO_ERROR else { throw .storageUnavailable }
  }
}
