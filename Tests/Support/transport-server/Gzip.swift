import Foundation
import TestSupport

/// Compresses with the system's `gzip`, so that the server links no library for it.
func gzip(_ bytes: Data) throws -> Data {
  let folder = try ScratchFolder()
  try folder.write("body", bytes: [UInt8](bytes))
  try Program.run(["gzip", folder["body"]]).checked()
  return try Data(folder.bytes("body.gz"))
}
