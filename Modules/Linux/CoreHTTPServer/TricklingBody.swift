import CMicroHTTPD
import Foundation

/// A body that libmicrohttpd reads a piece at a time, on the connection's own thread.
final class TricklingBody {
  private let bytes: Data
  private let pieceSize: Int
  private let pause: TimeInterval

  init(bytes: Data, pieceSize: Int, pause: TimeInterval) {
    self.bytes = bytes
    self.pieceSize = pieceSize
    self.pause = pause
  }

  /// The response keeps this body until it is destroyed.
  func makeResponse() -> OpaquePointer? {
    MHD_create_response_from_callback(
      UInt64(bytes.count),
      pieceSize,
      { context, offset, buffer, room in
        guard let context else { return 0 }
        let body = Unmanaged<TricklingBody>.fromOpaque(context).takeUnretainedValue()
        return body.copyPiece(at: Int(offset), to: UnsafeMutableBufferPointer(start: buffer, count: room))
      },
      Unmanaged.passRetained(self).toOpaque(),
      { context in
        guard let context else { return }
        Unmanaged<TricklingBody>.fromOpaque(context).release()
      }
    )
  }

  private func copyPiece(at offset: Int, to buffer: UnsafeMutableBufferPointer<CChar>) -> Int {
    if offset > 0 { Thread.sleep(forTimeInterval: pause) }
    let size = min(pieceSize, buffer.count)
    return bytes.dropFirst(offset).prefix(size).copyBytes(to: buffer)
  }
}
