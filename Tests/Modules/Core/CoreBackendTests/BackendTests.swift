import CoreBackend
import Foundation
import Operations
import Primitives
import Queries
import ServiceErrors
import Testing

@MainActor
struct BackendTests {
  private enum Kind: String {
    case rename
  }

  private struct Thing: Codable, Equatable, Identifiable {
    let id: String
    var name: String
  }

  private func edit(_ path: [String], to name: String) -> Edit<String> {
    Edit(key: name, path: path, body: name, madeAt: .distantPast, isConfirmed: false)
  }

  @Test func editsApplyInOrderAndOnlyToTheirItem() throws {
    let things = LiveQuery.constant([Thing(id: "a", name: "old"), Thing(id: "b", name: "old")])
    let edits = [
      edit(["things", "a", "name"], to: "first"),
      edit(["things", "a", "name"], to: "second"),
      edit(["b"], to: "misplaced"),
    ]
    let overlaid = things.overlaid(with: .constant(edits)) { thing, edit in thing.name = edit.body }
    #expect(try overlaid.read()?.value.map(\.name) == ["second", "old"])
  }

  @Test func aWriteNeedsTheNetworkUnlessItIsQueued() {
    let write = Write<Nothing>(Kind.rename, "PUT", ["things", "a"])
    #expect(write.queueing == nil)
    #expect(write.queued(in: "a").queueing?.lane == "a")
    #expect(write.queued(in: "a").queueing?.lifetime == .days(7))
  }

  /// The outbox of every release holds these bytes.
  @Test func aRequestKeepsItsStoredFormat() throws {
    let write = Write<Nothing>(Kind.rename, "PUT", ["things", "a"], body: ["b": 2, "a": 1])
    let body = #"{"a":1,"b":2}"#.data.base64EncodedString()
    let expected = #"{"body":"\#(body)","kind":"rename","method":"PUT","path":["things","a"]}"#
    #expect(try JSON.encode(write.request).text == expected)
    #expect("\(write.request)" == "<redacted>")
  }

  @Test func aChildFeedIsMadeForEachItem() {
    let feed = Feed<Thing>("things", freshness: 60).withChildren { Feed<Int>("parts.\($0)", freshness: 5) }
    let child = feed.child?("a")
    #expect(ObjectIdentifier(feed.itemType) == ObjectIdentifier(Thing.self))
    #expect(child?.name == "parts.a")
    #expect(child?.freshness == 5)
    #expect(child.map { ObjectIdentifier($0.itemType) } == ObjectIdentifier(Int.self))
  }
}
