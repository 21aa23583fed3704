/// A name at its place in a file.
package struct Identifier: Sendable {
  package let name: Name
  let start: UInt32
  let length: UInt32

  @inline(__always)
  init(_ token: Token) {
    name = token.name
    start = token.start
    length = token.extent
  }

  @inline(__always)
  init(name: Name, start: UInt32, length: UInt32) {
    self.name = name
    self.start = start
    self.length = length
  }

  package var offset: Int { Int(start) }
  package var end: Int { Int(start) + Int(length) }
}
