import LintelTestKit
import TestSupport
import Testing

/// Which files a podspec compiles, and what its targets are called.
struct PodspecTests {
  private static let sources: [String] = ["A", "Phone/B", "Phone/Deep/C"]

  private func pod(_ text: String, file: String = "Pay.podspec") throws -> ScratchFolder {
    let repo = try ScratchFolder(files: [
      "modules.yaml": "version: 1\nkinds: {a: {}}\ndiscover: [{cocoapods: Pay/\(file)}]\nassign: [{kind: a}]",
      "Pay/" + file: file.hasSuffix(".json") ? text : "Pod::Spec.new do |s|\n\(text)\nend\n",
    ])
    for source in Self.sources { try repo.write("Pay/Code/\(source).swift", "") }
    return repo
  }

  /// The letters of the files that each module has.
  private func letters(in repo: ScratchFolder) throws -> [String: String] {
    var letters: [String: String] = [:]
    for line in try repo.lintel("files").checked().output.split(separator: "\n") {
      let module = String(line.prefix { $0 != "\t" })
      letters[module, default: ""] += line.dropLast(".swift".count).suffix(1)
    }
    return letters
  }

  private static let patterns: [(pattern: String, matched: String, left: String)] = [
    ("Code", "A", ""),
    ("code/", "A", ""),
    ("Code/Phone", "B", "A"),
    ("Code/*", "A", "BC"),
    ("Code/**", "A", "BC"),
    ("Code/**.swift", "A", "BC"),
    ("Code/**/", "", "ABC"),
    ("Code/**/*", "ABC", ""),
    ("**/Phone", "", "ABC"),
    ("**/Phone/*", "B", "AC"),
    ("Code/{Phone,Pad}", "", "ABC"),
    ("Code/{Phone,Pad}/*.{h,swift}", "B", "AC"),
    ("Code/A{Mock,}.swift", "", "ABC"),
    ("Code/{,Phone/}?.swift", "AB", "C"),
    ("CODE/**/[ac].SWIFT", "AC", "B"),
    ("code/**/deep/*", "C", "AB"),
    ("Code/**/[^A].swift", "BC", "A"),
    ("./Code/*.swift", "", "ABC"),
    ("../Pay/Code/A.swift", "", "ABC"),
  ]

  @Test(arguments: patterns)
  func aPatternMatchesAsInCocoaPods(pattern: String, matched: String, left: String) throws {
    let asSource = try pod("s.source_files = '\(pattern)'")
    #expect(try letters(in: asSource)["Pay", default: ""] == matched)
    let asExclusion = try pod("s.source_files = 'Code/**/*'\ns.exclude_files = '\(pattern)'")
    #expect(try letters(in: asExclusion)["Pay", default: ""] == left)
  }

  private static let all: String = "source_files = 'Code/**/*'"
  private static let noPhone: String = "exclude_files = 'Code/Phone'"
  private static let specs: [(text: String, compiled: String)] = [
    ("s.\(all); s.osx.\(noPhone)", "ABC"),
    ("s.\(all); s.macos.\(noPhone); s.platform = :osx, '13.0'", "A"),
    ("s.\(all); s.osx.\(noPhone); s.osx.deployment_target = '13'; s.ios.deployment_target = '16'", "ABC"),
    ("s.\(all); s.osx.\(noPhone); s.ios.\(noPhone); s.platforms = { :ios => '16', osx: '13' }", "A"),
    ("s.\(all); s.osx.\(noPhone); s.platforms = supported", "ABC"),
    ("s.ios.\(all); s.ios.\(noPhone)", "A"),
    ("s.ios.\(all); s.\(noPhone)", "A"),
    ("s.source_files = 'Code'; s.osx.\(all); s.platform = :ios", "A"),
    ("s.\(noPhone); s.subspec('Core') { |core| core.\(all) }", "ABC"),
    ("s.\(all); s.subspec('Core') { |core| core.\(noPhone) }", "ABC"),
    ("s.subspec('X') { |x| x.\(all); x.\(noPhone) }; s.subspec('Y') { |y| y.source_files = 'Code/Phone' }", "AB"),
    ("s.platform = :ios; s.subspec('X') { |x| x.\(all); x.ios.\(noPhone) }", "A"),
    ("s.platform = :ios; s.subspec('X') { |x| x.platform = :osx; x.\(all); x.ios.\(noPhone) }", "ABC"),
    ("s.\(all); s.subspec('X') { |s| s.source_files = 'Code' }; s.\(noPhone)", "A"),
    ("s.\(all); s.\(noPhone) if ENV['SLIM']", "ABC"),
    ("if slim; s.\(all); s.\(noPhone); else; s.source_files = 'Code/Phone'; end", "AB"),
    ("s.\(all); s.\(noPhone); if full; s.exclude_files = []; end", "ABC"),
    ("s.\(all); s.\(noPhone); s.exclude_files = 'Code/A.swift'", "BC"),
    ("s.\(all); s.source_files = 'Code'", "A"),
    ("s.source_files = helper; s.\(noPhone)", "A"),
  ]

  @Test(arguments: specs)
  func anExclusionHoldsForOneSpecPlatformAndBranch(text: String, compiled: String) throws {
    #expect(try letters(in: pod(text)) == ["Pay": compiled])
  }

  @Test func testSpecsAndAppSpecsHaveTheirOwnFilesAndNames() throws {
    let repo = try pod(
      """
      s.name = '1Pay--Kit'
      s.\(Self.all)
      s.\(Self.noPhone)
      s.subspec 'Core' do |core|
        core.header_dir = 'Headers'
        core.test_spec { |s| s.source_files = 'Code/Phone' }
      end
      s.app_spec('Demo') { |s| s.source_files = 'Code/Phone/Deep' }
      """)
    let files = try repo.lintel("files").checked().output
    #expect(files.contains("_1Pay_Kit\tPay/Code/A.swift"))
    #expect(files.contains("_Unit_Core_Tests\tPay/Code/Phone/B.swift"))
    #expect(files.contains("_Demo\tPay/Code/Phone/Deep/C.swift"))
  }

  @Test func aPodspecInJSONIsReadAlike() throws {
    let text = """
      {"name": "Pay", "platforms": {"ios": "16.0", "osx": null}, "exclude_files": "Code",
       "subspecs": [
         {"name": "Core", "source_files": "Code/**/*", "exclude_files": "**/C.*", "osx": {"exclude_files": "Code/Phone"}},
         {"name": "Mac", "platforms": "osx", "source_files": "Code/**/*", "osx": {"exclude_files": "Code/Phone"}},
         {"name": "Specs", "test_type": "ui", "source_files": "Code/Phone/Deep"}]}
      """
    #expect(try letters(in: pod(text, file: "Pay.podspec.json")) == ["Pay": "AB", "Pay_UI_Specs": "C"])
  }

  @Test func anImportInAFileThatOnePlatformExcludesIsChecked() throws {
    let repo = try pod("s.\(Self.all); s.osx.\(Self.noPhone)")
    try repo.replace("{a: {}}", with: "{a: {may_import: []}}")
    try repo.write("Pay/Code/Phone/B.swift", "import UIKit")
    #expect(try repo.findings().map(\.place) == ["Pay/Code/Phone/B.swift:1 forbidden-framework"])
  }
}
