import LintelSupport
import Testing

struct DecodingReasonTests {
  private struct Package: Decodable {
    struct Target: Decodable {
      let name: String
    }

    let targets: [Target]
  }

  @Test(arguments: [
    (#"{"targets": [{}]}"#, "'targets.0.name' is missing"),
    (#"{"targets": [{"name": null}]}"#, "'targets.0.name' is null"),
    (#"{"targets": 1}"#, "'targets' has the wrong type"),
    ("[]", "the top level has the wrong type"),
    ("{", "it is not valid JSON"),
  ])
  func itNamesThePlaceInPlainWords(json: String, reason: String) {
    let error = #expect(throws: DecodingError.self) {
      try JSON.decode(Package.self, from: json.utf8)
    }
    #expect(error.map(JSON.reason) == reason)
  }
}
