// Prints what an index store has for the Swift files of a folder. Its arguments are the store and the folder.
//
// A row of two fields starts a file: its path and its module. Each row after it is an occurrence of a symbol that the
// folder defines: line, column, symbol, name, kind, roles, and the symbol that contains it or -1.
import Foundation

struct Occurrence {
  let symbol: String
  let name: String
  let kind: Int32
  let roles: UInt64
  var line: UInt32 = 0
  var column: UInt32 = 0
  let container: String?

  var isDefinition: Bool { roles & 1 << 1 != 0 }

  init(_ handle: Handle?) {
    let declaration = indexstore_occurrence_get_symbol(handle)
    symbol = String(indexstore_symbol_get_usr(declaration))
    let fullName = String(indexstore_symbol_get_name(declaration))
    name = String(fullName.prefix { $0 != "(" })
    kind = indexstore_symbol_get_kind(declaration)
    roles = indexstore_occurrence_get_roles(handle)
    Collected.container = nil
    indexstore_occurrence_relations_apply_f(handle, nil) { _, relation in
      // The roles "child of", "base of", "accessor of" and "contained by".
      let containing: UInt64 = 1 << 9 | 1 << 10 | 1 << 15 | 1 << 16
      guard indexstore_symbol_relation_get_roles(relation) & containing != 0 else { return true }
      Collected.container = String(indexstore_symbol_get_usr(indexstore_symbol_relation_get_symbol(relation)))
      return false
    }
    container = Collected.container
    indexstore_occurrence_get_line_col(handle, &line, &column)
  }
}

extension String {
  init(_ text: Text) {
    let bytes = UnsafeRawBufferPointer(start: text.data, count: text.length)
    self.init(decoding: bytes, as: UTF8.self)
  }
}

/// What the C callbacks add to, since they can capture nothing.
enum Collected {
  nonisolated(unsafe) static var units: [String] = []
  nonisolated(unsafe) static var records: [String] = []
  nonisolated(unsafe) static var occurrences: [Occurrence] = []
  nonisolated(unsafe) static var container: String?
}

func opened(_ handle: Handle?, _ what: String) -> Handle {
  if let handle { return handle }
  let message = "cannot read \(what) of the index store\n"
  FileHandle.standardError.write(Data(message.utf8))
  exit(1)
}

func occurrences(in unit: Handle, of store: Handle) -> [Occurrence] {
  Collected.records = []
  Collected.occurrences = []
  indexstore_unit_reader_dependencies_apply_f(unit, nil) { _, dependency in
    let isRecord = indexstore_unit_dependency_get_kind(dependency) == 2
    if isRecord {
      Collected.records.append(String(indexstore_unit_dependency_get_name(dependency)))
    }
    return true
  }
  for name in Collected.records {
    let record = opened(indexstore_record_reader_create(store, name, nil), name)
    indexstore_record_reader_occurrences_apply_f(record, nil) { _, occurrence in
      Collected.occurrences.append(Occurrence(occurrence))
      return true
    }
  }
  return Collected.occurrences
}

let store: Handle = opened(indexstore_store_create(CommandLine.arguments[1], nil), "the top")
let folder: String = CommandLine.arguments[2] + "/"
indexstore_store_units_apply_f(store, 1, nil) { _, name in
  Collected.units.append(String(name))
  return true
}

/// A store keeps the units of earlier builds, so only the newest unit of each file counts.
var newestUnits: [String: (unit: Handle, date: Date)] = [:]
for name in Collected.units {
  let unit = opened(indexstore_unit_reader_create(store, name, nil), name)
  let path = String(indexstore_unit_reader_get_main_file(unit))
  let isSource = path.hasPrefix(folder) && path.hasSuffix(".swift")
  guard isSource, FileManager.default.fileExists(atPath: path) else { continue }
  let attributes = try FileManager.default.attributesOfItem(atPath: CommandLine.arguments[1] + "/v5/units/" + name)
  let date = attributes[.modificationDate] as? Date ?? .distantPast
  if let known = newestUnits[path], known.date > date { continue }
  newestUnits[path] = (unit, date)
}

var files: [(path: String, module: String, occurrences: [Occurrence])] = []
var numbers: [String: Int] = [:]
for (path, (unit, _)) in newestUnits.sorted(by: { $0.key < $1.key }) {
  let module = String(indexstore_unit_reader_get_module_name(unit))
  let found = occurrences(in: unit, of: store)
  for definition in found where definition.isDefinition && numbers[definition.symbol] == nil {
    numbers[definition.symbol] = numbers.count
  }
  files.append((String(path.dropFirst(folder.count)), module, found))
}

for file in files {
  var rows = "\(file.path)\t\(file.module)"
  for found in file.occurrences {
    guard let symbol = numbers[found.symbol] else { continue }
    let container = found.container.flatMap { numbers[$0] } ?? -1
    rows += "\n\(found.line)\t\(found.column)\t\(symbol)\t\(found.name)\t\(found.kind)\t\(found.roles)\t\(container)"
  }
  print(rows)
}
