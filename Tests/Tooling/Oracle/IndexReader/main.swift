// Prints `file, line, module, name, type or value` for each reference that an index store has to a declaration of
// another module. Its arguments are the store, and the folder whose files count.
import Foundation

struct Occurrence {
  let symbol: String
  let name: String
  let isType: Bool
  let isDefinition: Bool
  let line: UInt32

  /// The numbers of an enum, a struct, a class, a protocol and a type alias.
  private static let typeKinds: Set<Int32> = [5, 6, 7, 8, 11]
  private static let definitionRole: UInt64 = 1 << 1

  init(_ handle: Handle?) {
    let declaration = indexstore_occurrence_get_symbol(handle)
    var line: UInt32 = 0
    var column: UInt32 = 0
    indexstore_occurrence_get_line_col(handle, &line, &column)
    self.line = line
    symbol = String(indexstore_symbol_get_usr(declaration))
    let fullName = String(indexstore_symbol_get_name(declaration))
    name = String(fullName.prefix { $0 != "(" })
    isType = Self.typeKinds.contains(indexstore_symbol_get_kind(declaration))
    let roles = indexstore_occurrence_get_roles(handle)
    isDefinition = roles & Self.definitionRole != 0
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

var files: [(path: String, module: String, occurrences: [Occurrence])] = []
var definingModules: [String: String] = [:]
for name in Collected.units {
  let unit = opened(indexstore_unit_reader_create(store, name, nil), name)
  let path = String(indexstore_unit_reader_get_main_file(unit))
  let isSource = path.hasPrefix(folder) && path.hasSuffix(".swift")
  guard isSource, FileManager.default.fileExists(atPath: path) else { continue }
  let module = String(indexstore_unit_reader_get_module_name(unit))
  let found = occurrences(in: unit, of: store)
  for definition in found where definition.isDefinition {
    definingModules[definition.symbol] = module
  }
  files.append((String(path.dropFirst(folder.count)), module, found))
}

for file in files {
  // A row without a module says that the file was compiled.
  print(file.path)
  for reference in file.occurrences {
    guard let module = definingModules[reference.symbol] else { continue }
    guard module != file.module else { continue }
    let kind = reference.isType ? "type" : "value"
    print(file.path, reference.line, module, reference.name, kind, separator: "\t")
  }
}
