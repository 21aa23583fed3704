import Foundation
import Operations

/// Checks an `Exporting` adapter.
public enum ExportingSuite {
  /// - Parameter read: Returns the document at a location that the adapter has returned.
  public static func run(on adapter: any Exporting, read: (_ location: String) throws -> Data) throws {
    let everyByte = Data(0...255)
    let first = try adapter.export(everyByte, named: "statement.csv")
    let second = try adapter.export(Data([1]), named: "statement.csv")
    try require(try read(first) == everyByte, "keep an earlier export of the same name unchanged")
    try require(try read(second) == Data([1]), "save the exact bytes")
    try require(first.hasSuffix(".csv") && second.hasSuffix(".csv"), "keep the file's extension")

    let export = try adapter.beginExport(named: "statement.csv")
    for part in [everyByte, Data(), everyByte] { try export.append(part) }
    try require(try read(export.finish()) == everyByte + everyByte, "join the parts of an export in order")
    try require(try read(first) == everyByte, "keep an earlier export when one in parts has its name")

    // A name may hold text that a person typed, such as an account's nickname.
    let name = "../Ersparnisse für/2027.csv"
    let third = try adapter.export(Data([2]), named: name)
    try require(try read(third) == Data([2]), "accept any name")
    try require(!third.contains("../"), "never read a name as a path")
  }
}
