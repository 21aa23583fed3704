import Foundation
import LintelTestKit
import TestSupport
import Testing

/// Compiles what `lintel openapi` prints, and runs it on JSON.
struct GeneratedCodeTests {
  private static let fixtures: String = Project.root + "/Tests/Fixtures/openapi"

  /// Each prints a line. A document that comes back as it went in prints `same`.
  private static let probes: String = """
    import Foundation

    func read<Value: Swift.Codable>(_: Value.Type, _ json: Swift.String) throws -> Value {
      try JSONDecoder().decode(Value.self, from: Foundation.Data(json.utf8))
    }

    func written(_ value: some Swift.Encodable) throws -> Swift.String {
      let encoder = JSONEncoder()
      encoder.outputFormatting = .sortedKeys
      return Swift.String(decoding: try encoder.encode(value), as: UTF8.self)
    }

    func roundTrip<Value: Swift.Codable & Swift.Sendable>(_ type: Value.Type, _ json: Swift.String) throws {
      let written = try written(read(type, json))
      print(written == json ? "same" : "\\(type): \\(written)")
    }

    """

  private static let documents: [(type: String, json: String)] = [
    ("Shapes.Price", #"{"count":9007199254740993,"level":7,"state":"frozen","value":4.99}"#),
    ("Shapes.Nullables", #"{"choice":null,"list":["a",null],"named":null,"new":null,"old":null}"#),
    ("Shapes.Extended", #"{"colour":"red","id":"a","size":2}"#),
    ("Shapes.Folder", #"{"children":[{}],"owner":{"home":{}},"parent":{"parent":{}}}"#),
    ("Shapes.Nest", "[[],[[]]]"),
    ("Shapes.Labels", #"{"name":"a","other":0.1}"#),
    ("Shapes.Totals", #"{"a":{"value":1}}"#),
    ("Shapes.Empty", "{}"),
    ("Shapes.Method", #"{"digits":"1234","kind":"card"}"#),
    ("Shapes.Method", #"{"iban":"DE","kind":"ByDebit"}"#),
    ("Shapes.Method", #"{"kind":"cheque","number":[1,true,null]}"#),
    ("Shapes.Untagged", #"[{"box":1,"street":"a"},{"street":"b"},{"other":1},0.1,"text"]"#),
    ("Shapes.Way", #"{"serial":7,"via":"cheque"}"#),
    ("Shapes.Way", #"{"iban":"DE","via":"sepa"}"#),
    ("Shapes.OnlyWay", #"{"iban":"DE","via":"Wire"}"#),
    ("Shapes.DatedWay", #"{"day":"1","iban":"DE","via":"wire"}"#),
    ("Shapes.Price", #"{"value":1.7976931348623157e+308}"#),
    ("Shapes.Labels", #"{"exact":0.1,"huge":-1e+300,"name":"a"}"#),
    ("Shapes.ClampedDecimal<Shapes.Rates>", #"{"a":1e-300,"b":4.99}"#),
    ("Shapes.Untagged", "[1e+300]"),
    ("Shapes.Wrapped", #"{"data":{"id":"7"}}"#),
    ("Shapes.Shared", #"{"id":"a","right":"b"}"#),
    ("Shapes.Contact", #"{"email":"a","phone":"b"}"#),
    ("Shapes.Borrowed", #"{"id":"a","size":1.5}"#),
    ("Shapes.Size", #""medium""#),
    ("Shapes.Parcel", #"{"grade":"2","inner":{"weight":0.3},"price":{"value":1}}"#),
    ("Shapes.Unmodelled", #"{"pair":["a",1],"remote":{"a":[]},"several":1}"#),
    ("Shapes.PostLedgersIdEntriesRequest", #"{"memo":"a"}"#),
    ("Shapes.PostLedgersIdEntriesResponse", #"[{"line":1}]"#),
    ("Shapes.ListEntriesResponse", #"{"count":1}"#),
    ("Shapes.RefusedResponse", #"{"code":"a"}"#),
    ("Type", #"{"protocol":"b","type":"a"}"#),
    ("Error", #"{"error":{}}"#),
    ("Data", #"{"data":{"data":"x"}}"#),
    ("String", #"{"other":null,"string":"a"}"#),
    ("Decimal", #"{"decimal":0.1}"#),
    ("BankNote", "1"),
    ("Größe", "1.5"),
    ("Set", #"{"account":{"account":null}}"#),
    ("Plain", #"{"default":"a","in":"b","stringValue":"c"}"#),
    ("Awkward", #"{"":"a","$ref":"b","3ds":"x","_":"c","a\"b\\(c)\n":"d","null":"e","self":"f","名前":"y"}"#),
    ("Awkward", #"{"FirstName":"a","firstName":"b","first_name":"c"}"#),
    ("Named.Awkward", #"{"additionalProperties":"a","more":1,"status":"\"\\(x)"}"#),
  ]

  private static let facts: [String] = [
    ##"try read(Shapes.Price.self, #"{"value":4.99}"#).value == Foundation.Decimal(499) / 100"##,
    ##"try read(Shapes.Price.self, #"{"value":1,"state":"open"}"#).state == .open"##,
    ##"(try? read(Shapes.Price.self, "{}")) == nil"##,
    ##"(try? read(Shapes.Extended.self, #"{"id":"a"}"#)) == nil"##,
    ##"try read(Shapes.Method.self, #"{"kind":"card","digits":"1"}"#) == .byCard(.init(kind: "card", digits: "1"))"##,
    ##"(try? read(Shapes.Method.self, #"{"kind":"card"}"#)) == nil"##,
    ##"try read(Shapes.Event.self, #"{"type":"closed"}"#) == .closed(.init(type: .closed))"##,
    ##"try read(Shapes.Untagged.self, #"{"box":1}"#) == .option2(.init(box: 1))"##,
    ##"try read(Shapes.Untagged.self, "0.5") == .number(0.5)"##,
    ##"try read(Awkward.self, #"{"firstName":"a","first_name":"b"}"#).firstName == "a""##,
    ##"try read(Shapes.Outcome.self, #"{"ok":false}"#) == .declined(.init(ok: false))"##,
    ##"try "\(read(Shapes.Versioned.self, #"{"v":2}"#))".hasPrefix("second")"##,
    ##"try "\(read(Shapes.Delivery.self, #"{"by":"post"}"#))".hasPrefix("parcel")"##,
    ##"(try? read(Shapes.FullFolder.self, "{}")) == nil"##,
    ##"try read(Shapes.Way.self, #"{"via":"Wire","iban":"a"}"#) == .wire(.init(iban: "a"))"##,
    ##"try read(Shapes.AnyWay.self, #"{"via":"Credit"}"#) == .anyCard(.credit(.init(via: "Credit")))"##,
    ##"(try? read(Shapes.AnyWay.self, #"{"via":"Credit","limit":"a"}"#)) == nil"##,
    ##"try read(Shapes.CardOrDebit.self, #"{"via":"other"}"#) == .debit(.init(via: "other"))"##,
    ##"try read(Shapes.Side.self, #"{"role":"Payee"}"#) == .payee(.init(role: "Payee"))"##,
    ##"try written(Shapes.Event.closed(.init())) == #"{"type":"closed"}"#"##,
    ##"try written(Shapes.Outcome.declined(.init())) == #"{"ok":false}"#"##,
    ##"try written(Shapes.Versioned.second(.init())) == #"{"v":2}"#"##,
    ##"try read(Shapes.Price.self, #"{"value":1e308}"#).value == .greatestFiniteMagnitude"##,
    ##"try read(Shapes.Price.self, #"{"value":5e-324}"#).value == 0"##,
    ##"try { var price = try read(Shapes.Price.self, #"{"value":1e308}"#); price.value = 1; return try written(price) }() == #"{"value":1}"#"##,
    ##"(try? read(Shapes.Price.self, #"{"value":"1"}"#)) == nil"##,
    "Shapes.Size.allCases == [.small, .large]",
    "Shapes.Price.Level.minus3.rawValue == -3",
  ]

  @Test func theCompilerBuildsTypesThatKeepEveryValue() throws {
    let folder = try ScratchFolder()
    let runs = [
      "Shapes.swift": ["shapes.yaml", "--namespace", "Shapes", "--public"],
      "Named.swift": ["names.yaml", "--namespace", "Named", "--public"],
      "TopLevel.swift": ["names.yaml"],
    ]
    for (file, arguments) in runs {
      let run = try folder.lintel(["openapi", "--root", Self.fixtures] + arguments).checked()
      try folder.write(file, run.output)
    }
    let trips = Self.documents.map { "try roundTrip(\($0.type).self, ##\"\($0.json)\"##)\n" }
    let facts = Self.facts.map { "print(\($0))\n" }
    try folder.write("main.swift", Self.probes + trips.joined() + facts.joined())

    // The names that hide Swift's own would hide them from the other files too, so those form a module first.
    let compiler = ["swiftc", "-swift-version", "6", "-warnings-as-errors", "-wmo", "-parse-as-library"]
    let library = ["-module-name", "Library", "-emit-module", "-emit-library", "-static", "-o", folder["libLibrary.a"]]
    let librarySources = [folder["Shapes.swift"], folder["Named.swift"]]
    try Program.run(compiler + library + librarySources).checked()
    try folder.write("main.swift", "import Library\n" + folder.read("main.swift"))
    let program = ["-I", folder.path, "-L", folder.path, "-lLibrary", "-o", folder["probe"]]
    let programSources = [folder["TopLevel.swift"], folder["main.swift"]]
    try Program.run(compiler.dropLast() + program + programSources).checked()

    let expected = Self.documents.map { _ in "same" } + Self.facts.map { _ in "true" }
    #expect(try Program.run([folder["probe"]]).checked().lines == expected)
  }

  @Test func theOrderOfValuesDecidesNoName() throws {
    let declarations = try [#""<", ">""#, #""=", ">", "<""#].map { values in
      let contract = "openapi: 3.1.0\ncomponents: {schemas: {Sign: {enum: [\(values)]}}}"
      let folder = try ScratchFolder(files: ["api.yaml": contract])
      let lines = try folder.lintel("openapi", "api.yaml").checked().lines
      let constants = lines.filter { $0.contains("static") }
      return try #require(constants.first { $0.contains(#"">""#) })
    }
    #expect(declarations[0] == declarations[1])
  }

  @Test func whatIsNotModelledIsNotedWithItsPlace() throws {
    let folder = try ScratchFolder()
    let outcome = try folder.lintel("openapi", "--root", Self.fixtures, "shapes.yaml").checked()
    let text = try String(contentsOfFile: Self.fixtures + "/shapes.yaml", encoding: .utf8)
    let source = text.components(separatedBy: "\n")
    let notes = outcome.errors.split(separator: "\n")
    let noted = notes.compactMap { Int($0.split(separator: ":")[1]) }
    let keys = noted.map { line in
      source[line - 1].drop(while: \.isWhitespace).prefix { $0 != ":" }
    }
    #expect(keys == ["several", "remote", "pair"])
  }
}
