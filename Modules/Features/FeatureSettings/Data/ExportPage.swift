import Foundation

/// A part of the customer's data. Records are passed on as the bank wrote them, known to this release or not.
struct ExportPage: Decodable {
  enum Value: Codable {
    case null
    case flag(Bool)
    case number(Decimal)
    case text(String)
    case list([Value])
    case fields([String: Value])

    init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      if value.decodeNil() {
        self = .null
      } else if let text = try? value.decode(String.self) {
        self = .text(text)
      } else if let fields = try? value.decode([String: Value].self) {
        self = .fields(fields)
      } else if let list = try? value.decode([Value].self) {
        self = .list(list)
      } else {
        self = try (try? value.decode(Bool.self)).map(Value.flag) ?? .number(value.decode(Decimal.self))
      }
    }

    func encode(to encoder: any Encoder) throws {
      var value = encoder.singleValueContainer()
      switch self {
      case .null: try value.encodeNil()
      case .flag(let flag): try value.encode(flag)
      case .number(let number): try value.encode(number)
      case .text(let text): try value.encode(text)
      case .list(let list): try value.encode(list)
      case .fields(let fields): try value.encode(fields)
      }
    }
  }

  let records: [Value]
  let next: Int64?
}
