import LintelSupport

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// An error of JSON-RPC, to send in place of a result.
struct ResponseError: Error {
  enum Code: Int {
    case parseError = -32700
    case invalidRequest = -32600
    case methodNotFound = -32601
    case invalidParams = -32602
    case serverNotInitialized = -32002
    case requestFailed = -32803
  }

  let code: Code
  let message: String

  init(_ code: Code, _ message: String) {
    self.code = code
    self.message = message
  }

  var json: JSON { ["code": JSON(code.rawValue), "message": JSON(message)] }
}

/// A request or a notification from the editor.
struct IncomingMessage {
  private struct Envelope: Decodable {
    let id: RequestID?
    let method: String?
  }

  private struct RequestID: Decodable {
    let json: JSON

    init(from decoder: any Decoder) throws {
      let container = try decoder.singleValueContainer()
      if let number = try? container.decode(Int.self) {
        json = .number(number)
      } else {
        json = .string(try container.decode(String.self))
      }
    }
  }

  private struct Call<Parameters: Decodable>: Decodable {
    let params: Parameters
  }

  /// Nil for a notification.
  let id: JSON?
  /// Nil for a response, which this server never asks for.
  let method: String?
  private let body: Data

  init(_ bytes: [UInt8]) throws(ResponseError) {
    // Decoding first replaces invalid UTF-8, which JSONDecoder would refuse.
    body = Data(String(decoding: bytes, as: UTF8.self).utf8)
    do {
      let envelope = try JSONDecoder().decode(Envelope.self, from: body)
      id = envelope.id?.json
      method = envelope.method
    } catch DecodingError.dataCorrupted {
      throw ResponseError(.parseError, "The message is not JSON.")
    } catch {
      throw ResponseError(.invalidRequest, "The message is not a JSON-RPC request.")
    }
  }

  func parameters<Parameters: Decodable>(as _: Parameters.Type) throws(ResponseError) -> Parameters {
    do {
      return try JSONDecoder().decode(Call<Parameters>.self, from: body).params
    } catch {
      let subject = method ?? "the message"
      let reason = JSON.reason(for: error)
      throw ResponseError(.invalidParams, "The parameters of \(subject) cannot be read: \(reason).")
    }
  }
}
