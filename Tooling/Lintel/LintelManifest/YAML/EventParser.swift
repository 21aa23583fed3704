import CYAML
import LintelSupport

/// One step of libyaml's reading of a document.
struct Event {
  enum Kind {
    case documentStart, listStart, mapStart, collectionEnd, alias
    case scalar(String, isPlain: Bool)
  }

  let kind: Kind
  /// The anchor that it defines, or that an alias names.
  var anchor: String?
  var isFlow: Bool = false
  let location: Location
  let span: Range<Int>
}

/// The wrapper around libyaml.
enum EventParser {
  static func parse(
    _ text: String,
    file: String,
    receive: (Event) throws -> Void
  ) throws {
    var source = text
    try source.withUTF8 { bytes in
      guard let base = bytes.baseAddress, !bytes.isEmpty else { return }
      // libyaml keeps a pointer to the parser, so it must not move.
      let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
      yaml_parser_initialize(parser)
      defer {
        yaml_parser_delete(parser)
        parser.deallocate()
      }
      yaml_parser_set_input_string(parser, base, bytes.count)
      var raw = yaml_event_t()
      while true {
        guard yaml_parser_parse(parser, &raw) == 1 else {
          throw failure(of: parser.pointee, in: text, file: file)
        }
        defer { yaml_event_delete(&raw) }
        if raw.type == YAML_STREAM_END_EVENT { return }
        if let event = event(from: raw, file: file) { try receive(event) }
      }
    }
  }

  private static func event(from raw: yaml_event_t, file: String) -> Event? {
    func event(
      _ kind: Event.Kind,
      anchor: UnsafeMutablePointer<
        yaml_char_t
      >? = nil, isFlow: Bool = false
    ) -> Event {
      Event(
        kind: kind,
        anchor: anchor.map { String(cString: $0) },
        isFlow: isFlow,
        location: Location(file, mark: raw.start_mark),
        span: raw.start_mark.index..<max(raw.end_mark.index, raw.start_mark.index))
    }
    switch raw.type {
    case YAML_SCALAR_EVENT:
      let scalar = raw.data.scalar
      let bytes = UnsafeBufferPointer(start: scalar.value, count: scalar.length)
      let text = String(decoding: bytes, as: UTF8.self)
      let isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE
      return event(.scalar(text, isPlain: isPlain), anchor: scalar.anchor)
    case YAML_SEQUENCE_START_EVENT:
      let start = raw.data.sequence_start
      let isFlow = start.style == YAML_FLOW_SEQUENCE_STYLE
      return event(.listStart, anchor: start.anchor, isFlow: isFlow)
    case YAML_MAPPING_START_EVENT:
      let start = raw.data.mapping_start
      let isFlow = start.style == YAML_FLOW_MAPPING_STYLE
      return event(.mapStart, anchor: start.anchor, isFlow: isFlow)
    case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: return event(.collectionEnd)
    case YAML_ALIAS_EVENT: return event(.alias, anchor: raw.data.alias.anchor)
    case YAML_DOCUMENT_START_EVENT: return event(.documentStart)
    default: return nil
    }
  }

  private static func failure(
    of parser: yaml_parser_t,
    in text: String,
    file: String
  ) -> Failure {
    var location = Location(file, mark: parser.problem_mark)
    if parser.error == YAML_READER_ERROR {
      // An encoding error has only a byte offset.
      let lineBreaks = text.utf8.prefix(parser.problem_offset).count { $0 == 0x0A }
      location = Location(file, line: lineBreaks + 1)
    }
    let context = parser.context.map {
      " \(String(cString: $0)) that starts on line \(parser.context_mark.line + 1)"
    }
    let problem = parser.problem.map { String(cString: $0) } ?? "it cannot be read"
    return SyntaxAdvice.failure(problem + (context ?? ""), at: location, in: text)
  }
}

extension Location {
  /// libyaml counts lines and columns from 0.
  fileprivate init(_ file: String, mark: yaml_mark_t) {
    self.init(file, line: mark.line + 1, column: mark.column + 1)
  }
}
