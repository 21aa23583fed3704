import AppShell
import Foundation
import LinuxCrypto
import Primitives
import ServiceErrors
import SessionModel
import TestKit
import TestSupport
import Testing

/// The built app, with profiles as people write them.
@MainActor
struct ProfileJourneys {
  private struct Trust: Decodable {
    enum CodingKeys: String, CodingKey {
      case pins
      case anchor = "trust_anchor"
    }

    let pins: [String]
    let anchor: String
  }

  private static func load(_ profile: String) throws -> Outcome {
    let folder = try ScratchFolder(files: ["profile.json": profile])
    let options = ["--home", folder["app"], "--profile", folder["profile.json"]]
    return try Program.run([Project.program("bankapp"), "routes"] + options)
  }

  private func trust(of world: World) throws -> Trust {
    try JSON.decode(Trust.self, from: world.folder.read("bank/profile.json").data)
  }

  /// Rewrites the profile that the sandbox wrote.
  private func edit(_ world: World, _ change: (inout [String: Any]) throws -> Void) throws {
    let data = Data(try world.folder.bytes("bank/profile.json"))
    var profile = try #require(JSONSerialization.jsonObject(with: data) as? [String: Any])
    try change(&profile)
    let text = try JSONSerialization.data(withJSONObject: profile).text
    try world.folder.write("bank/profile.json", "\u{FEFF}// Our test bank\r\n" + text)
  }

  @Test(arguments: [
    (#"{"clientId": "a"}"#, "Did you mean 'client_id'?"),
    (#"{"scope": "a"}"#, "Did you mean 'scopes'?"),
    (#"{"isuer": "https://id.test"}"#, "Did you mean 'issuer'?"),
    (#"{"api_base_path": "/v2"}"#, "Did you mean 'base_path'?"),
    (#"{"issuer": "id.test"}"#, "'issuer' must be a URL"),
    (#"{"collector": "http://otel.test:4318"}"#, "'collector' must be a URL"),
    (#"{"scopes": 1}"#, "'scopes' must be a list"),
    (#"{"redirect_port": 70000}"#, "'redirect_port' must be a whole number"),
    (#"{"base_path": "https://bank.test/v2"}"#, "'base_path' must be a path"),
    (#"{"idempotency_key": true}"#, #"must be "bare" or "quoted""#),
    (#"{"operations": "retry"}"#, #"must be "settle" or "replay""#),
    (#"{"key_lifetime_hours": 0}"#, "'key_lifetime_hours' must be a whole number"),
    (#"{"address": "https://bank.test", "trust_anchor": "root.pem", "pins": ["a"]}"#, "not the name of its file"),
    (#"{"address": "https://bank.test", "trust_anchor": "-----BEGIN", "pins": ["ab:cd"]}"#, "in Base64"),
    ("{\n\"issuer\" \"x\"}", "one JSON object"),
  ])
  func aMistakeIsNamed(profile: String, message: String) throws {
    let run = try Self.load(profile)
    #expect(run.status == 2)
    #expect(run.errors.contains(message))
  }

  @Test func anUnknownKeyOnlyGetsAWarning() throws {
    let run = try Self.load(#"{"team": "payments", "_note": "ours", "issuer": null}"#).checked()
    #expect(run.errors.contains("unknown key 'team'"))
    #expect(!run.errors.contains("_note"))
  }

  @Test func aMistypedBackupPinGetsAWarning() throws {
    let pins = #"["\#(Data(count: 32).base64EncodedString())", "AAAA"]"#
    let run = try Self.load(#"{"address": "https://bank.test", "trust_anchor": "-----BEGIN", "pins": \#(pins)}"#)
      .checked()
    #expect(run.errors.contains("the pin 'AAAA' is no SHA-256 hash"))
  }

  @Test func aProfileWrittenByHandSignsInAndPays() async throws {
    let world = try await World()
    try edit(world) { profile in
      let address = try #require(profile["address"] as? String)
      profile["address"] = address + "/ "
      profile["issuer"] = address + "/"
      let pins = profile["pins"] as? [String]
      profile["pins"] = pins?.map { "sha256/" + $0 }.joined(separator: ", ")
      profile["base_path"] = "v1/"
      profile["idempotency_key"] = "Quoted"
    }
    try await world.signIn()
    try await world.run("open accounts; press account-1; press nickname")
    try await world.run("fill nickname Rent; press save")
    try await world.run("open accounts; press refresh", expecting: "Rent")
    try await world.finish()
  }

  @Test func theBrowserGetsTheProfilesRegistration() async throws {
    let world = try await World()
    // The sandbox's own port is sure to be taken.
    var takenPort = ""
    let original = try world.folder.read("bank/profile.json")
    try edit(world) { profile in
      let address = profile["address"] as? String
      takenPort = String(address?.split(separator: ":").last ?? "")
      profile["redirect_port"] = takenPort
    }
    try await world.launch()
    let portInUse = SignInProblem.redirectPortInUse(try #require(Int(takenPort)))
    try await world.run("press browser", expecting: portInUse.english)

    try world.folder.write("bank/profile.json", original)
    try edit(world) { profile in
      profile["client_id"] = "retail"
      profile["scopes"] = "accounts  pay"
      profile["authorization_parameters"] = ["audience": "api"]
    }
    try await world.launch()
    try await world.run(
      "press browser",
      expecting: "audience=api&client_id=retail&",
      "scope=openid%20accounts%20pay%20offline_access&")
  }

  @Test(arguments: ["pins", "trust_anchor"])
  func aServerThatIsNotTrustedIsNotCalledOffline(key: String) async throws {
    let world = try await World()
    let other = try SigningKey()
    let certificate = try other.loopbackCertificate(named: "Other")
    try edit(world) { $0[key] = key == "pins" ? other.pin : certificate }
    try await world.launch()
    try await world.run(
      "fill username demo",
      expecting: ServiceError.untrusted.english,
      not: shell.offline, ServiceError.offline.english)
  }

  @Test func theSandboxRenewsAnOldCertificateOnTheSameKey() async throws {
    let world = try await World()
    try await world.stopBank()
    let old = try trust(of: world)
    let stored = try world.folder.read("bank/tls.json")
    let aged = stored.replacing(/"issuedAt":"[0-9]{4}/, with: #""issuedAt":"2001"#)
    try world.folder.write("bank/tls.json", aged)
    try await world.startBank()
    let new = try trust(of: world)
    #expect(new.pins == old.pins)
    #expect(new.anchor != old.anchor)
    try await world.signIn()
  }

  @Test func aTLSKeyLogIsShownAndReported() async throws {
    let world = try await World.signedIn()
    try await world.quit()
    let run = try Program.run(
      world.command, input: "fill passcode correct horse\npress unlock",
      environment: ["SSLKEYLOGFILE": world.folder["keys.log"], "LC_ALL": "C"])
    #expect(run.output.contains(shell.integrity))
    #expect(try world.backOffice("telemetry").output.contains("tls_key_log"))
  }
}
